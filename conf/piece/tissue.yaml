# A full-bleed section of living tissue: a net of walls, opened by cells. It tiles without a seam.
warmup: 128                       # Let it grow first, and record only the end.
steps: 12
species: {wall: 7000, plasma: 3000, nucleus: 1500, granule: 1500}

system:
  boundary: periodic
  core: ${between:0.26,0.36}
  friction: 0.25
  pace: 0.0016

vary:                             # Draw a value once here, to use it in several places.
  moat: ${between:0.07,0.11}
  bond: ${between:0.1,0.5}

rules:
  name: symmetric
  spread: 0.2
  radius:                         # A radius for each pair, in the order of the species.
    - [0.03, 0.045, '${vary.moat}', 0.05]
    - [0.045, 0.04, 0.1, 0.05]
    - ['${vary.moat}', 0.1, '${between:0.06,0.11}', 0.07]
    - [0.05, 0.05, 0.07, 0.04]
  matrix:                         # Type the anatomy, mutually so that cells rest; the seed draws the rest.
    wall: {wall: -0.1, plasma: -0.2, nucleus: -0.5}
    granule: {granule: -0.5}
    plasma: {plasma: -0.5, nucleus: '${vary.bond}', wall: -0.2}
    nucleus: {nucleus: 0.4, plasma: '${vary.bond}', wall: -0.5}

start: {name: uniform, layering: '${between:0.15,0.4}', patches: 5}

style:
  name: threads
  ground: ${pick:paper,paper,paper,night}
  span: 0.065
  neighbours: 7
  history: 0.6

palette:
  name: ${pick:orchid,garnet,haeckel,reef,verdigris,cyanotype,ember,lacquer,peacock,lichen}
