# Something winged, drawn for the pen plotter: one mirror line and a few thousand strokes.
steps: 220
species: {thorax: 500, vein: 700, scale: 900, fringe: 900}
system:
  core: ${between:0.04,0.08}
  friction: 0.06
  pace: 0.0022
rules:
  name: reciprocal
  radius: ${between:0.22,0.3}
  radius_spread: 0.4
  bias: -0.12
  cohesion: -0.6
start:
  name: flower
  fold: 1
  mirror: true
  stretch: [1.35, 0.8]
  radius: 0.26
  lobes: ${between:0.3,0.7}
  patches: ${between:1.5,3}
style: {name: lines, strokes: 3000}
palette:
  name: ${pick:cajal,haeckel,lacquer,delft,garnet,verdigris,graphite,cyanotype}
