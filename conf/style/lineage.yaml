# Descent as a bough on a painted screen; for any system with births.
name: lineage
ground: paper
kind: plum
design:
  boughs: [[[-0.05, 0.85], [0.25, 0.62], [0.55, 0.52], [0.88, 0.25]]]
  girth: 0.04
  reach: 0.4
  scale: 1
  disc: [0.55, 0.42]
  radius: 0
  view: none
  horizon: 0.25
mirror: false
sunset: false
dust: 0
