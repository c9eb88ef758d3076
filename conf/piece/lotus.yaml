# A flower in 3D: a flat colony rises as it unfolds, and is seen from the side.
steps: 163
species: {pistil: 700, stamen: 1300, petal: 2800, sepal: 4200}

system:
  size: [1.1, 1, 1]               # A third size makes the world 3D.
  core: 0.02
  friction: 0.07
  pace: 0.0026
  gravity: [0, 0, 0.00003]        # Along the axis of symmetry, so the symmetry holds.

events:                           # An event can turn any dial midway: here the petals curve upward.
  - {kind: set, step: 40, key: system.gravity, value: [0, 0, '${between:0.00011,0.0002}']}
  - {kind: set, step: 90, key: system.gravity, value: [0, 0, '${between:0.00016,0.00036}']}

rules:
  name: reciprocal
  radius: ${between:0.22,0.28}
  radius_spread: 0.25
  spread: 0.12
  balanced: true
  bias: -0.02
  cohesion: -0.65
  keyframes:                      # In the end each species draws together, which points the petals.
    - {step: 70}
    - {step: 150, reach: 0.55, matrix: {pistil: {pistil: -0.3}, stamen: {stamen: 0.4}, petal: {petal: 0.6}, sepal: {sepal: 0.7}}}

start:
  name: flower
  radius: 0.16
  stretch: [1, 1, 0]
  hollow: ${between:0.4,0.65}
  lobes: ${between:0.62,0.88}
  fold: ${pick:5,6,7,8,9,10}
  mirror: true

style:
  name: glow
  fade: 1.2
  bodies: 0
  feather: 0.14
  dwell: 0.15
  drift: 0.5
  compression: 0.08
  purity: 1.5
  solidity: 3                     # Near petals hide far ones,
  sheen: 0.97                     # and shine where they face the lamp.

palette:
  name: ${pick:abyss,aurora,orchid,reef,peacock,garnet,ember,delft,lacquer}
  shift: ${integer:0,4}

view:
  yaw: ${between:-10,10}
  pitch: ${between:50,68}
  fog: 0.55                       # Depth shows as fog, as width and as focus.
  blur: 1
  margin: 0.085
  exposure: 0.45
