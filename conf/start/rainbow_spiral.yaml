# A thin spiral with the species in order along it.
defaults: [_base]
shape: rainbow_spiral
radius: 0.5
fold: 1
mirror: false
