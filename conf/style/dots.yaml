# One moment, a dot for each individual; vector in PDF and SVG.
defaults: [_encodings]
name: dots
ground: paper
dots: 200000
dot: 0.0036
variety: 0.5
