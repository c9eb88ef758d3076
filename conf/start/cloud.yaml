# A normal cloud about the centre.
defaults: [_base]
shape: cloud
radius: 0.5
fold: 1
mirror: false
