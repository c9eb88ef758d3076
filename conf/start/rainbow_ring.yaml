# A thin ring with a species on each arc.
defaults: [_base]
shape: rainbow_ring
radius: 0.5
fold: 1
mirror: false
