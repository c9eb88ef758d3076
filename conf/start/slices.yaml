# The whole world, with the species in upright slices.
defaults: [_base]
shape: fill
radius: 0.5
layering: 1
patches: 0
fold: 1
mirror: false
