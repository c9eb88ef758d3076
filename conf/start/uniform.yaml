# The whole world, at random.
defaults: [_base]
shape: fill
radius: 0.5
evenness: 0
layering: 0
fold: 1
mirror: false
