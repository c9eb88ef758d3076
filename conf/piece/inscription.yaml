# Your words take root.
text: LIFE
steps: 110
species: {pith: 4000, bark: 4000, root: 3000, hair: 2000}
system:
  size: [2, 1]
  core: 0.1
  friction: 0.1
  pace: 0.0013
rules:
  name: reciprocal
  radius: ${between:0.06,0.1}
  radius_spread: 0.4
  reciprocity: 0.5
  bias: -0.1
  cohesion: -0.3
start: {radius: 0.8, layering: 0.7, patches: 1}
style: {name: '${pick:ink,glow}', fade: 0, dwell: 0.8}
palette:
  name: ${pick:haeckel,ember,lacquer,verdigris,peacock,garnet}
