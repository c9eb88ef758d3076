# A jellyfish.
steps: 260
species: {heart: 1800, bell: 3000, frill: 2800, arm: 2400, sting: 2000}
system:
  size: [1, 1, 1]
  core: ${between:0.05,0.1}
  friction: 0.06
  pace: 0.0013
  gravity: [0, 0, 0.0001]
rules:
  name: reciprocal
  radius: ${between:0.2,0.26}
  radius_spread: 0.5
  bias: -0.05
  cohesion: -0.5
start:
  name: flower
  radius: 0.2
  stretch: [1, 1, 0.3]
  fold: ${pick:5,6,7,8}
  mirror: true
style: ${pick:glow,glow,ink}
palette:
  name: ${pick:abyss,aurora,orchid,reef,peacock,cyanotype}
  shift: ${integer:0,4}
view: {yaw: 0, pitch: 65}
