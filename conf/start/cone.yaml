# A disc that is densest in the middle.
defaults: [_base]
shape: cone
radius: 0.5
fold: 1
mirror: false
