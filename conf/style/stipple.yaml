# An engraver's stipple; vector in PDF and SVG.
defaults: [_encodings]
name: stipple
ground: paper
pitch: 0.003
weight: 1
recency: 0.7
