# A jellyfish, in 3D: a flat colony sinks while it spreads into a bell, then gathers into tentacles.
steps: 460
species: {heart: 360, bell: 1100, frill: 900, arm: 700}

system:
  size: [1, 1, 1]                 # A third size makes the world 3D.
  core: ${between:0.05,0.1}
  friction: 0.05
  pace: 0.0042
  gravity: [0, 0, -0.00019]       # Along the axis of symmetry, so the symmetry holds.
  swirl: ${between:-0.0007,0.0007}

events:                           # An event can turn any dial midway.
  - {kind: set, step: 70, key: system.pace, value: 0.002}

rules:
  name: symmetric
  radius: ${between:0.3,0.42}
  radius_spread: 0.5
  spread: 0.6
  bias: -0.3
  matrix: {heart: {heart: -0.8}, bell: {bell: -1}, frill: {frill: -0.8}, arm: {arm: -0.8}}
  keyframes:                      # The rules glide from matrix to matrix. What is not typed is drawn.
    - {step: 60, matrix: {bell: {bell: -0.6}, frill: {frill: -0.4}}}
    - {step: 100, matrix: {bell: {bell: 0.9, heart: 0.5}, frill: {frill: 0.7, heart: 0.5}, arm: {arm: 0.8}}}
    - {step: 230, matrix: {bell: {bell: 0.6, arm: 0.6}, arm: {arm: 0.4, frill: 0.6}, frill: {frill: 0.5}}}
    - {step: 350, matrix: {bell: {bell: 0.5, frill: 0.6}, arm: {arm: 0.5}, frill: {frill: 0.4, heart: 0.4}}}
    - {step: 460}

start:
  name: flower
  radius: 0.09
  stretch: [1, 1, 0.25]
  fold: ${pick:5,6,7,8}
  mirror: true
  patches: 1

style:
  name: ${pick:glow,glow,ink}
  fade: 0
  dwell: 0.5
  width: 0.0004
  bodies: 0.0005

palette:
  name: ${pick:abyss,aurora,orchid,reef,peacock,garnet,ember,delft}
  shift: ${integer:0,4}

view: {yaw: 0, pitch: '${between:62,78}', fog: 0.7, blur: 1.5, margin: 0.04, crop: [0.14, 0, 0.86, 1]}
