# A small plate with loose ranges and unbridled forces, so that many of its seeds are duds.
steps: 120
every: 2
species: {a: 200, b: 200, c: 200, d: 200}
system:
  core: ${between:0.03,0.4}
  friction: ${between:0.04,0.5}
  pace: null
  force: ${between:0.000005,0.0002}
rules:
  name: random
  radius: ${between:0.06,0.3}
  radius_spread: 0.4
  reciprocity: ${between:0,1}
  bias: ${between:-0.3,0.4}
start:
  name: flower
  radius: ${between:0.08,0.3}
  hollow: ${between:0,0.7}
  lobes: ${between:0,0.6}
  evenness: ${between:0,1}
  layering: ${between:0,1}
  fold: ${pick:1,1,2,3,4,5,6,8}
style: ${pick:glow,ink}
palette: ${pick:haeckel,abyss,ember,orchid,cajal,lacquer,reef,peacock}
