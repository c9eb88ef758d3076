# Variations on a work of the piece 'radiolaria'.
seed: '007'
steps: 8
warmup: 0
every: 1
system:
  name: particle_life
  law: tent
  core: 0.0709552
  order: summed
  passes: null
  boundary: open
  size: [1.0, 1.0]
  wall: reflect
  wall_margin: 0.0
  wall_push: 0.0
  friction: 0.0737756
  force: 1.0
  dt: 1.0
  pace: 0.0022
  gravity: [0.0, 0.0]
  wind: [0.0, 0.0]
  drag: 0.0
  max_speed: null
  probability: 1.0
  skip: 0.0
  swirl: 0.0
species:
- {name: a, count: 30}
- {name: b, count: 30}
rules:
  matrix:
  - [-1.5056, 0.4969]
  - [0.4551, -0.6341]
  radius:
  - [0.14958, 0.14812575]
  - [0.14812575, 0.14563275]
  core: null
  keyframes: []
  mutation: {chance: 0.0, strength: 0.02, radius: 0.02}
start:
  shape: disc
  radius: 0.229821
  stretch: [1.0, 1.0]
  offset: [0.0, 0.0]
  hollow: 0.118288
  lobes: 0.522256
  evenness: 1.0
  layering: 1.0
  patches: 2.36468
  speed: 0.0
  fold: 5
  mirror: true
  symmetry: keep
  mask: null
  points: null
events: []
style: {ground: paper, name: lines, strokes: 2600, pen: 0.00055, smoothing: 2, tips: 2.0}
palette:
  name: reef
  paper: '#f8f2e9'
  night: '#08131a'
  colours: ['#12424f', '#f0604d', '#14a3a8', '#f2a03d', '#c23b6b']
  shift: 3
view:
  window: [0.0, 1.0]
  crop: [0.0, 0.0, 1.0, 1.0]
  zoom: 1.0
  margin: 0.07
  exposure: 0.0
  yaw: 25.0
  pitch: 20.0
  perspective: 0.35
  fog: 0.6
  focus: -0.3
  blur: 2.0
