# Pen strokes that fray at both ends; vector in PDF and SVG.
name: strands
ground: paper
strokes: 2600
pen: 0.0006
smoothing: 2
tips: 2
fray: 0.18
