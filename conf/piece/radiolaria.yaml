# A symmetric colony unfolds in open water, and its whole growth is one exposure.
steps: 200

species:
  nucleus: 2000
  capsule: 2200
  shell: 2400
  veil: 2600
  spine: 2800

system:
  core: ${between:0.04,0.09}    # A small core lets trails fold like silk.
  friction: ${between:0.045,0.08}
  pace: 0.0022

rules:
  name: reciprocal
  radius: ${between:0.18,0.24}
  radius_spread: 0.5
  reciprocity: ${between:0.6,0.9}
  bias: -0.1
  cohesion: -0.3

start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${between:0,0.5}
  lobes: ${between:0.2,0.6}
  patches: ${between:1.5,3.5}
  fold: ${pick:3,4,5,5,6,6,7,8}
  mirror: ${pick:true,true,true,false}

style: ${pick:glow,ink}

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet,graphite}
  shift: ${integer:0,4}
