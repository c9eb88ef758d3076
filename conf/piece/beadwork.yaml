# A beaded panel. Five kinds of bead sort themselves into medallions, stripes and a border.
steps: 70                         # Stop early, while the ornament still follows the start.
species: {heart: 2400, petal: 2800, leaf: 2800, field: 3000, border: 3400}

system:
  boundary: bounce
  size: [1, 1]
  wall: clamp
  wall_margin: 0.04               # A soft wall lays the outer beads in straight rows.
  wall_push: 0.02
  core: ${between:0.43,0.48}       # A wide core keeps beads apart.
  friction: 0.3
  pace: 0.0011

rules:
  name: reciprocal
  radius: ${between:0.06,0.08}
  radius_spread: 0.3
  spread: 0.4
  balanced: true
  bias: -0.03
  matrix:                         # Each kind clings to itself just enough to break into rows, never a slab.
    heart: {heart: 0.4}
    petal: {petal: 0.4}
    leaf: {leaf: 0.4}
    field: {field: 0.4}
    border: {border: 0.4}

start:                            # A disc too large for the panel, with its symmetry.
  name: flower
  radius: 0.66
  lobes: 0
  patches: ${between:2.5,5.5}
  layering: 0.8
  fold: 4
  mirror: true

style:
  name: beads
  ground: night
  largest: 0.014

palette:
  name: ${pick:garnet,haeckel,reef,verdigris,cyanotype,ember,lacquer,delft,cajal,graphite,heather}
  shift: ${integer:0,4}
