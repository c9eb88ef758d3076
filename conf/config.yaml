# Every default, with each product's in settings/. A piece changes some of them,
# and the command line has the last word.
defaults:
  - _self_
  - system: particle_life
  - species: five
  - rules: random
  - start: disc
  - style: glow
  - palette: haeckel
  - paper: null
  - piece: radiolaria

seed: "1"
steps: 240
warmup: 0
every: 1
events: []
vary: {}
traits: {}

view:
  window: [0, 1]
  crop: [0, 0, 1, 1]
  zoom: 1
  margin: 0.07
  exposure: 0
  follow: null
  trails: own
  rest: shown
  pan: [0, 0]
  turn: 0
  plate: null
  plate_aspect: 0.707
  yaw: 25
  pitch: 20
  perspective: 0.35
  fog: 0.6
  focus: -0.3
  blur: 2

ground: {colour: null, texture: null, strength: 1, size: 1, picture: null}

out: null
overwrite: false
redraw: false
threads: null
device: cpu
