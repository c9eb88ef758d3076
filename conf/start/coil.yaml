# A hair-thin spiral.
defaults: [_base]
shape: coil
radius: 0.5
fold: 1
mirror: false
