# A symmetric colony unfolds in open water, and its whole growth is one exposure.
steps: 200

vary:
  # Fold, mirror and swirl are chosen together: only forms with no mirror line are given a twist.
  form: >-
    ${pick:[3,true,0],[4,true,0],[5,true,0],[5,true,0],[6,true,0],[6,true,0],[7,true,0],[8,true,0],
    [10,true,0],[5,false,0.0003],[6,false,-0.0005],[7,false,0],[9,false,0.0007]}

species:                          # Listed from the centre outward.
  nucleus: 2000
  capsule: 2200
  shell: 2400
  veil: 2600
  spine: 2800

system:
  core: ${between:0.035,0.08}    # A small core lets trails fold like silk.
  friction: ${between:0.045,0.08}
  pace: 0.0022
  swirl: ${vary.form.2}

rules:
  name: reciprocal
  radius: ${between:0.18,0.24}
  radius_spread: 0.5
  reciprocity: ${between:0.6,0.9}
  bias: -0.05
  cohesion: -0.55

start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${between:0,0.5}
  lobes: ${between:0.2,0.6}
  patches: ${between:1.5,3.5}
  fold: ${vary.form.0}
  mirror: ${vary.form.1}

style: ${pick:glow,ink}

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet,graphite}
  shift: ${integer:0,4}
