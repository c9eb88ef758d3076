# Contour lines of a field, or of crowding; vector in PDF and SVG.
name: contour
ground: paper
field: auto
interval: 0.004
softness: 0.004
nib: 0.0006
index: 5
ripples: 40
relief: 0
