# Wholly mutual: crystals and cells that come to rest.
defaults: [_base]
generator: random
matrix: null
spread: 1
reciprocity: 1
balanced: false
bias: 0
cohesion: 0
