# An animal that is quick to grow.
species: 12x16
rules: {name: smooth, waves: 6, radius: 0.3, radius_spread: 0.2, rhythm: {period: 50, depth: 0.13}}
system: {pace: null, friction: 0.25, force: 0.0009}
start: {name: disc, radius: 0.16, mirror: true}
warmup: 200
steps: 50
every: 2
style: dots
view: {follow: finest}
