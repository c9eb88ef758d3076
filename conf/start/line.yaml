# A horizontal band.
defaults: [_base]
shape: line
fold: 1
mirror: false
