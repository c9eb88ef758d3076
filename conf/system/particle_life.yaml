# Species that attract and repel each other by a matrix of rules.
name: particle_life
law: tent
core: 0.3
boundary: open
size: [1, 1]
friction: 0.2
force: 1
dt: 1
pace: 0.0025
swirl: 0
