# A long flock is caught by two gusts, and folds like a scarf as it coasts.
warmup: 22
steps: 95
species: {starling: 6000, straggler: 2200, stray: 1400}

vary:                             # Draw a value once here, to use it in several places.
  gusts: ${pick:[0.0018,0.0018],[-0.0018,-0.0018],[0.0023,0.0013],[-0.0013,-0.0023],[0.0013,0.0023],[-0.0023,-0.0013]}

system:
  size: [1.6, 1]                  # In open space, this is only the picture's shape.
  core: 0.03
  friction: 0.03                  # Birds coast through each other, and the flock creases where they cross.
  pace: 0.0015

rules:
  name: reciprocal
  radius: 0.17
  spread: 0.18
  reciprocity: 0.4
  balanced: true
  bias: 0.01
  matrix:                         # Type the entries that matter; the seed draws the rest.
    starling: {starling: '${between:0.08,0.16}'}
    straggler: {straggler: -0.15}
    stray: {stray: -0.15}
  keyframes:                      # Then the starlings let go, before a crease can close to a knot.
    - {step: 117, matrix: {starling: {starling: -0.03}, straggler: {straggler: -0.1}, stray: {stray: -0.1}}}

events:
  - {kind: stir, step: 1, steps: 40, radius: '${between:0.45,0.68}', strength: '${vary.gusts.0}',
     path: [['${between:0.2,0.55}', '${between:0.4,0.6}']]}
  - {kind: stir, step: 1, steps: 40, radius: '${between:0.45,0.68}', strength: '${vary.gusts.1}',
     path: [['${between:1.05,1.4}', '${between:0.4,0.6}']]}

start:                            # An even start is what rules the wings with fine lines.
  name: disc
  radius: 0.85
  stretch: [1, '${between:0.19,0.27}']
  evenness: 1
  layering: 1
  patches: 3

style:
  name: ${pick:ink,glow}
  fade: 1.3
  compression: 0.3
  bodies: 0.0005
  dwell: 0.2

palette:
  name: ${pick:haeckel,verdigris,ember,garnet,orchid,aurora,delft,graphite,lacquer,peacock,reef,abyss}

view: {exposure: 0.1, margin: 0.08}
