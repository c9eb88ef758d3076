# A flower in 3D: a nearly flat colony rises as it unfolds, and is seen from the side.
steps: 230
species: {pistil: 1200, stamen: 1600, corona: 1800, petal: 2200, sepal: 2200}

system:
  size: [1, 1, 1]                 # A third size makes the world 3D.
  core: ${between:0.04,0.08}
  friction: 0.06
  pace: 0.0024
  gravity: [0, 0, 0.00002]        # Along the axis of symmetry, so the symmetry holds.

events:                           # An event can turn any dial midway: here the petals curve upward.
  - {kind: set, step: 70, key: system.gravity, value: [0, 0, 0.00008]}
  - {kind: set, step: 130, key: system.gravity, value: [0, 0, '${between:0.00008,0.00018}']}

rules:
  name: reciprocal
  radius: ${between:0.18,0.24}
  radius_spread: 0.5
  spread: 0.8
  balanced: true
  bias: -0.1
  cohesion: -0.55
  matrix: {pistil: {pistil: -0.9}}

start:
  name: flower
  radius: ${between:0.17,0.24}
  stretch: [1, 1, 0]
  hollow: ${between:0.45,0.7}     # With no one in the middle, no column grows there.
  lobes: ${between:0.3,0.7}
  fold: ${pick:5,5,6,6,7,8}
  mirror: true

style:
  name: ${pick:glow,ink}
  fade: 0.3
  compression: 0.65

palette:
  name: ${pick:abyss,aurora,orchid,reef,peacock,garnet,ember,delft,heather,lacquer}
  shift: ${integer:0,4}

view:
  yaw: 0
  pitch: ${between:48,62}
  fog: 0.7                        # Depth shows as fog, as width and as focus.
  blur: 1.5
  margin: 0.07
  crop: [0, 0, 1, 0.76]           # The camera frames a sphere, and the flower fills its upper part.
                                  # A loop with move=orbit needs view.crop=[0,0,1,1].
