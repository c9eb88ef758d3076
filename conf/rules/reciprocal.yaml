# Nearly mutual and slightly repulsive: organs that unfold.
defaults: [_base]
generator: random
matrix: null
spread: 1
reciprocity: 0.8
balanced: false
bias: -0.22
cohesion: 0
