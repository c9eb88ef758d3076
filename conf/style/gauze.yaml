# Veils that fold, each one thread ruled at moment after moment, on a ruled ground; vector in PDF and SVG.
name: gauze
ground: paper
hang: {root: [0.3, 1], angle: 170, curl: 0, sway: 1, veils: 4, reach: 1.3, taper: 0.45, fan: 45, splay: 45,
       breadth: 0, apart: 0, stalk: 0}
tip: 0
pleats: 2.5
hatch: 0.72
pen: 0.0009
pitch: 0.0016
border: 0.06
