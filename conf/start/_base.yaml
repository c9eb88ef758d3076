radius: 0.25
hollow: 0
lobes: 0
evenness: 0
layering: 0
patches: 0
speed: 0
fold: 1
mirror: false
symmetry: keep
stretch: [1, 1]
offset: [0, 0]
mask: null
points: null
