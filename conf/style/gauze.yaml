# One thread, drawn at moment after moment, rules a cloth that folds; vector in PDF and SVG.
name: gauze
ground: paper
drape: peony
pen: 0.0005
pitch: 0.001
sway: 1
border: 0.075
