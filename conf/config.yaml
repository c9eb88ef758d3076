# Every default. A piece changes some of them, and the command line has the last word.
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

view:
  window: [0, 1]
  crop: [0, 0, 1, 1]
  zoom: 1
  margin: 0.07
  exposure: 0

size: 1600
paper: null
orientation: auto
dpi: 300
bleed: 0mm
bits: null

out: null
overwrite: false
threads: null
