# A filled circle.
defaults: [_base]
shape: disc
hollow: 0
lobes: 0
