# Descent as a tree of threads; for any system with births.
name: lineage
ground: paper
threads: 20000
width: 0.0003
trunk: 0.045
habit:
  opening: 0.6
  stature: 1
  stalk: 0.5
  parting: 1
  gnarl: 1
  fronds: 0.05
  droop: 0
  wind: 0
  twist: 0
stand:
  trees: 1
  recession: 0.75
  spacing: 1
  spread: 0.8
  depth: 0.2
buds: 0.0011
hills: 0
sun: 0
inset: 0.06
