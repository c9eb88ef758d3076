# An overlapping cloud for each species.
defaults: [_base]
shape: wheel
radius: 0.5
fold: 1
mirror: false
