# An engraved garden, with a plant for each trail.
name: foliage
ground: night
plants: [fern, laurel, willow, berry, dahlia]
stems: 120
leaf: 0.06
bed: sheet
mat: scrolls
bouquets: []
twofold: false
face: gold
scroll: 0.04
