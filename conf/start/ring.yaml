# A thin ring.
defaults: [_base]
shape: disc
hollow: 0.85
lobes: 0
