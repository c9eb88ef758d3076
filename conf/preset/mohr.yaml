# Tom Mohr's Particle Life at its defaults.
warmup: 600
steps: 60
species: {first: 1667, second: 1667, third: 1667, fourth: 1667, fifth: 1666, sixth: 1666}
system: {boundary: periodic, friction: 0.177184, force: 0.0004, dt: 0.02, pace: null}
rules: {name: random, radius: 0.02}
start: cloud
palette: reef
