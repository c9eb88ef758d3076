# Rows of beads that follow the regions of the species, on a bordered cloth.
name: embroidery
ground: night
bead: 0.004
petal: {point: 0.6, width: 1}
jewels: 0
stuffs: [pearl, bright, gold, accent]
panel:
  sides: 12
  bulge: 1
  upright: side
  cloth: dark
  border: [{radius: 0.004, stuffs: [gold]}, {radius: 0.01, stuffs: [pearl]}, {radius: 0.004, stuffs: [gold]}]
  boss: []
