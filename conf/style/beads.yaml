# A glass bead for each individual.
defaults: [_encodings]
name: beads
ground: paper
beads: 20000
largest: 0.016
smallest: 0.003
