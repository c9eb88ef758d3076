# A stained medium: washes where life has been, with veins of descent.
name: stain
ground: paper
wash: 0.7
rings: 4
halo: 1
tidelines: 4
veins: 0.00022
trunks: 0.65
cells: 0.0007
walls: 0.001
