# Bead embroidery. A colony sorts itself into rings, and each is worked as a tier of petals in pearl, gold or glass.
steps: 32                         # Stop early, while the rings still follow the start.
species:
  heart: ${integer:300,900}
  petal: ${integer:700,1600}
  leaf: ${pick:0,1200,1600}
  rim: ${integer:1500,3000}

vary:
  # The symmetry, and the panel's sides, bulge and top.
  square:     [8, 4, 0, side]
  cushion:    [8, 4, -0.25, side]
  lozenge:    [8, 4, 0.35, corner]
  thistle:    [7, 7, -0.6, corner]
  decagon:    [10, 10, 0, corner]
  rose:       [12, 6, 1.9, side]
  hexagon:    [6, 6, 0, corner]
  snowflake:  [6, 6, -0.7, corner]
  roundel:    [9, 9, 1, side]
  octagon:    [8, 8, 0, side]
  star:       [8, 8, -0.9, corner]
  lotus:      [6, 6, 3.4, side]
  doily:      [8, 16, 8, side]
  wheel:      [12, 12, 0, side]
  sun:        [11, 11, -1.6, corner]
  sunflower:  [10, 10, 3.4, side]
  shape: ${deal:${vary.square},${vary.cushion},${vary.lozenge},${vary.thistle},${vary.decagon},${vary.rose},${vary.hexagon},${vary.snowflake},${vary.roundel},${vary.octagon},${vary.star},${vary.lotus},${vary.doily},${vary.wheel},${vary.sun},${vary.sunflower}}
  # Borders, as strings of beads.
  fine: {radius: 0.004, stuffs: [gold]}
  pearls: ["${vary.fine}", {radius: 0.0105, stuffs: [pearl]}, "${vary.fine}"]
  jewels: ["${vary.fine}", {radius: 0.013, stuffs: [bright, pearl]}, {radius: 0.005, stuffs: [gold]}]
  braid: [{radius: 0.0055, stuffs: [pearl]}, {radius: 0.0045, stuffs: [bright]}, {radius: 0.0045, stuffs: [bright]}, {radius: 0.007, stuffs: [gold]}]

system: {boundary: dish, core: 0.5, friction: 0.3, pace: 0.0011}

rules:
  name: reciprocal
  radius: ${between:0.075,0.1}
  radius_spread: 0.2
  spread: 0.22
  balanced: true
  bias: 0.03
  cohesion: 0.2                   # Each kind clings to itself.

start: {name: flower, radius: 0.5, lobes: 0, patches: "${between:0.8,2}", fold: "${vary.shape.0}", mirror: true}

style:
  name: embroidery
  ground: ${deal:night,paper}
  bead: 0.0036
  petal: {point: "${deal:0.5,0.6,0.75,0.9,1}", width: "${deal:0.75,0.9,1}"}
  jewels: ${pick:0,1}
  stuffs: ${deal:[pearl,bright,gold,accent],[bright,pearl,accent,bright],[pearl,accent,pearl,bright],[pearl,bright,pearl,accent],[accent,gold,bright,accent],[accent,pearl,bright,accent]}
  panel:
    sides: ${vary.shape.1}
    bulge: ${vary.shape.2}
    upright: ${vary.shape.3}
    border: ${deal:${vary.pearls},${vary.jewels},${vary.braid}}
    boss: [{radius: "${between:0.022,0.04}", stuffs: ["${pick:bright,accent}"]}, "${vary.fine}", {radius: 0.007, stuffs: [pearl]}, "${vary.fine}"]

palette:
  name: ${deal:abyss,celadon,delft,flamingo,garnet,hokusai,iznik,kingfisher,lagoon,orchid,peacock,poppy,reef,terracotta,sakura}
  shift: ${integer:1,2}

view: {margin: 0.06}
