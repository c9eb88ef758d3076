# Pen strokes, drawn by cairo; vector in PDF and SVG.
defaults: [_encodings]
name: lines
ground: paper
strokes: 2600
pen: 0.00055
smoothing: 2
tips: 2
