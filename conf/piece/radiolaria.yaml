# A symmetric colony unfolds in open water, and its whole growth is one exposure.
steps: 180

species:                          # Listed from the centre outward.
  nucleus: 1600
  capsule: 1800
  shell: 2000
  veil: 2200
  spine: 2400

system:
  core: ${between:0.018,0.034}    # A small core lets trails fold like silk.
  friction: ${between:0.045,0.08}
  pace: 0.0022

rules:
  name: reciprocal
  radius: ${between:0.21,0.26}
  radius_spread: 0.5
  spread: 0.62
  reciprocity: ${between:0.6,0.9}
  balanced: true                  # Every seed then pushes outward equally hard.
  bias: -0.04
  cohesion: -0.7                  # Each species shuns its own kind, so none gathers into a tube.

start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${between:0.3,0.5}
  lobes: ${between:0.35,0.8}
  patches: ${between:1.5,3.5}
  fold: ${pick:5,5,6,6,7,8}
  mirror: true

style:
  name: ${pick:glow,ink}
  dwell: 0.12                     # Nearly an engraving: resting particles do not blot.
  compression: 0.62
  purity: 2
  drift: 0.25

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,orchid,cyanotype,lacquer,aurora,reef,delft,peacock,garnet}
  shift: ${integer:1,4}           # Most palettes end in a pale colour, too faint for the outermost species.

view: {exposure: 0.3}
