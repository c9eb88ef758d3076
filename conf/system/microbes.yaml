# Single cells that run their genome as a program, feed, divide, mutate and eat each other.
name: microbes
boundary: dish
size: [320, 320]
founders:
  count: 100
  energy: 30
  instinct: []
  conserved: false
  sowing: scatter
  spread: 0.7
body:
  instructions: 8
  thrust: 0.03
  top_speed: 1
  viscosity: 0.25
  agility: 0.08
  repulsion: 0.03
  bite: 0.3
  capacity: 100
  digestion: 0.8
  lifespan: 200
  spores: 0
costs:
  upkeep: 0.5
  motion: 1
  division: 8
  secretion: 0.1
medium:
  grain: 4
  richness: 30
  patchiness: 0.4
  patches: 3
  rim: 0.3
  regrowth: 0.0002
  diffusion: 0.8
  evaporation: 0.02
  recorded: 160
drops:
  count: 0
  figure: none
  arms: 1
  largest: 0.6
  smallest: 0
  hierarchy: 0.7
  gap: 0.01
  stray: 4
  overlap: 0
  streak: 0
  seam: 0
  zone: 0
  margin: 0
  bleed: 0
  shift: 0
  ragged: 0
  sown: [0]
strains: []
mutation: 0.5
eeg: null
eeg_influence: 0.6
