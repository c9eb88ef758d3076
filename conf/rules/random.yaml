# Every entry drawn on its own: chases and gliders.
defaults: [_base]
generator: random
matrix: null
spread: 1
reciprocity: 0
balanced: false
bias: 0
cohesion: 0
