warmup: 1500
steps: 120
system: {law: codeparade, boundary: bounce, size: [1580, 880], pace: null}
start: {name: uniform, radius: 0.25, speed: 0.2}
style: {name: glow, width: 0.0016, bodies: 0.004, fade: 2}
palette: aurora
view: {margin: 0.03}
