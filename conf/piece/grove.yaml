# A landscape. Clouds of seed fall and gather into trunks; read upward, their trails are trees.
steps: 250
species: {heartwood: 1500, sapwood: 1300, bark: 1200, leaf: 1000, blossom: 800}

system:
  size: [2, 1]                    # A world with walls is framed whole, so this is the picture's shape.
  boundary: bounce
  wall: clamp                     # Seeds come to rest on the ground.
  core: ${between:0.03,0.06}      # The core sets the girth of a trunk.
  friction: 0.12
  pace: ${between:0.0013,0.0019}
  gravity: ['${between:-0.00003,0.00003}', 0.00042]

rules:
  name: reciprocal
  radius: ${between:0.13,0.22}
  radius_spread: 0.5
  spread: 0.5
  reciprocity: 0.5
  bias: 0.3                       # Mostly attraction, so that twigs join into boughs.
  cohesion: 0.5

start:                            # Each colony becomes a crown.
  name: colonies
  radius: 0.92
  hollow: ${between:0,0.6}
  stretch: [1, '${between:0.24,0.36}']
  offset: [0, -0.08]
  evenness: 0.8
  layering: 0.9
  patches: 2

style:
  name: ${pick:ink,ink,glow}
  fade: 0                         # The beginning is the foliage, so the past must not fade.
  dwell: 0.7
  bodies: 0

palette:
  name: ${pick:lichen,haeckel,verdigris,heather,ember,garnet,reef,cajal,peacock,cyanotype}
  shift: ${integer:0,1}
