# A bank of seeds grows upward on a rising wind.
steps: 240
species: {root: 1800, stem: 1800, leaf: 1500, flower: 1100, seed: 700}
system:
  size: [2.4, 1]
  core: ${between:0.05,0.12}
  friction: 0.08
  pace: 0.0012
  gravity: ['${between:-0.00003,0.00003}', -0.00016]
rules:
  name: reciprocal
  radius: ${between:0.09,0.15}
  radius_spread: 0.5
  reciprocity: 0.4
  bias: 0
  cohesion: -0.2
start: {name: line, radius: 0.9, stretch: [1, 0.4], evenness: 1, layering: 0.9, patches: 2}
style: ${pick:ink,ink,glow}
palette:
  name: ${pick:lichen,haeckel,verdigris,heather,ember,garnet,reef}
