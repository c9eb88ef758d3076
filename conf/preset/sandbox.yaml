# Sandbox Science's Particle Life at 60 frames a second, in a quarter of its window.
warmup: 600
steps: 60
species: {first: 2286, second: 2286, third: 2286, fourth: 2286, fifth: 2286, sixth: 2285, seventh: 2285}
system: {boundary: periodic, size: [960, 540], friction: 0.4, force: 0.6, dt: 0.0166667, pace: null}
rules: {name: random, radius: 32, radius_spread: 0.22, core: 12}
start: {name: uniform}
style: {name: glow, width: 0.0012, bodies: 0.002, fade: 2}
palette: aurora
