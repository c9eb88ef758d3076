# Beadwork, with a bead for each individual.
name: beads
ground: paper
beads: 20000
largest: 0.016
gap: 0.0012
pitch: 0.0011
