# A beaded panel. Five kinds of bead sort themselves into medallions, stripes and a border.
steps: 42                         # Stop early, while the ornament still follows the start.
species: {heart: 2200, petal: 2600, leaf: 2800, field: 3000, border: 3400}

system:
  boundary: bounce
  size: [1, 1]
  wall: clamp
  wall_margin: 0.04               # A soft wall lays the outer beads in straight rows.
  wall_push: 0.02
  core: ${between:0.45,0.5}       # A wide core keeps beads apart.
  friction: 0.3
  pace: 0.0011

rules:
  name: reciprocal
  radius: ${between:0.058,0.075}
  radius_spread: 0.3
  spread: 0.3
  balanced: true
  bias: 0.03
  matrix:                         # Each kind clings to itself just enough to break into rows, never a slab.
    heart: {heart: 0.33}
    petal: {petal: 0.33}
    leaf: {leaf: 0.33}
    field: {field: 0.33}
    border: {border: 0.33}

start:                            # A disc too large for the panel, with its symmetry.
  name: flower
  radius: 0.63
  lobes: 0
  patches: ${between:1.6,3.8}
  layering: 0.97
  fold: 4
  mirror: true

style:
  name: beads
  ground: night
  largest: 0.01

palette:
  name: ${pick:garnet,haeckel,reef,verdigris,cyanotype,ember,lacquer,delft,peacock,orchid,heather}
  shift: ${integer:0,4}
