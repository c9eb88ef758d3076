# A plate that is quick to make.
steps: 24
species: {a: 120, b: 120}
system:
  core: ${between:0.018,0.04}
  friction: ${between:0.045,0.08}
  pace: 0.0022
rules:
  name: reciprocal
  radius: ${between:0.21,0.26}
  radius_spread: 0.5
  spread: 0.8
  reciprocity: ${between:0.6,0.9}
  balanced: true
  bias: -0.04
  cohesion: -0.6
start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${between:0.3,0.5}
  lobes: ${between:0.35,0.8}
  patches: ${between:1.5,3.5}
  fold: ${pick:5,5,6,6,7,8}
  mirror: true
style:
  name: ink
  dwell: 0.25
  compression: 0.55
palette:
  name: ${pick:haeckel,abyss,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet,graphite}
  shift: ${integer:1,4}
view: {exposure: 0.3}
