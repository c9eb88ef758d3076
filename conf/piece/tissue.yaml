# A full-bleed section of living tissue.
warmup: 60
steps: 60
species: {wall: 6000, plasma: 4000, nucleus: 2000, granule: 1500}
system:
  boundary: periodic
  core: ${between:0.25,0.4}
  friction: 0.25
  pace: 0.0012
rules:
  name: symmetric
  radius: ${between:0.06,0.09}
  radius_spread: 0.4
  spread: 0.6
  bias: -0.1
start: {name: uniform, layering: 0.5, patches: 3}
style: {name: threads, ground: '${pick:paper,night}'}
palette:
  name: ${pick:orchid,garnet,haeckel,reef,verdigris,cyanotype}
