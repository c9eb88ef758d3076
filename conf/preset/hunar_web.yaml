# Hunar Ahmad's 2D web page, with a random matrix.
defaults: [_hunar]
species: {green: 500, red: 500, orange: 500, cyan: 500}
system: {size: [1600, 900], friction: 0.7, wall_margin: 40, wall_push: 0.1}
start: {radius: 0.45}
