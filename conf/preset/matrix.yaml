# A plain world that wraps, in which any matrix can be seen. An imported matrix lands here.
warmup: 600
steps: 40
species: {first: 1200, second: 1200, third: 1200, fourth: 1200, fifth: 1200}
system: {boundary: periodic, friction: 0.25, pace: 0.0015}
rules: {name: random, radius: 0.08}
start: uniform
style: {name: glow, width: 0.0012, bodies: 0.003, fade: 2}
palette: reef
