# Inks floated on water, and a stylus drawn through them.
steps: 160
species: {first: 9000, second: 9000, third: 9000, fourth: 9000, fifth: 9000}
system:
  boundary: periodic
  size: [1, 1.4]
  core: 0.5
  friction: 0.3
  pace: null
  force: 0.00008
rules: {name: zero, own: 0.1, radius: 0.016}
start: {name: uniform, evenness: 1, layering: 0.97, patches: 1}
events:
  - {kind: stir, step: 1, steps: 160, radius: 0.3, strength: 0.03,
     path: [['${between:0,1}', 0], ['${between:0,1}', 0.5], ['${between:0,1}', 1], ['${between:0,1}', 1.4]]}
  - {kind: stir, step: 1, steps: 160, radius: 0.4, strength: -0.02,
     path: [['${between:0,1}', 1.2], ['${between:0,1}', 0.7], ['${between:0,1}', 0.2]]}
style: {name: sand, recency: 4}
palette:
  name: ${pick:delft,lacquer,peacock,haeckel,reef,garnet}
