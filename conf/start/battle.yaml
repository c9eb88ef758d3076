# A small camp for each species, facing the others.
defaults: [_base]
shape: battle
radius: 0.5
fold: 1
mirror: false
