# A hair-thin ring.
defaults: [_base]
shape: halo
radius: 0.5
fold: 1
mirror: false
