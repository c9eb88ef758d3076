# Species that attract and repel each other by a matrix of rules.
name: particle_life
law: tent
curve: null
core: 0.3
order: summed
passes: null

boundary: open
size: [1, 1]
wall: reflect
wall_margin: 0
wall_push: 0

friction: 0.2
force: 1
dt: 1
pace: 0.0025
gravity: [0, 0]
wind: [0, 0]
drag: 0
max_speed: null
probability: 1
skip: 0
swirl: 0
