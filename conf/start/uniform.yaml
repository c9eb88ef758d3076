# The whole world, at random.
defaults: [_base]
shape: fill
evenness: 0
layering: 0
fold: 1
mirror: false
