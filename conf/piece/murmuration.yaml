# One instant of a vast flock. Gusts throw it, and as it coasts it folds over itself like a scarf.
warmup: 24
steps: 2                          # Each bird is a single short dash.
species: {starling: 85000, straggler: 50000, stray: 25000}

system:
  size: [1.6, 1]                  # In open space, this is only the picture's shape.
  friction: 0.02                  # Birds coast through each other, and the flock creases where they cross.
  pace: 0.00005

rules: {name: reciprocal, radius: 0.003, spread: 0.1, balanced: true, bias: 0}   # They only keep a wing apart.

events:
  # Three gusts beside the flock bend it into a sweep.
  - {kind: stir, step: 1, steps: 3, radius: '${between:0.55,0.85}', strength: '${pick:0.033,-0.033}',
     path: [['${between:-0.1,0.3}', '${pick:0.2,0.3,0.7,0.8}']]}
  - {kind: stir, step: 1, steps: 3, radius: '${between:0.6,0.85}', strength: '${pick:0.038,-0.038}',
     path: [['${between:0.6,1.0}', '${pick:0.25,0.35,0.65,0.75}']]}
  - {kind: stir, step: 1, steps: 3, radius: '${between:0.55,0.85}', strength: '${pick:0.033,-0.033}',
     path: [['${between:1.3,1.7}', '${pick:0.2,0.3,0.7,0.8}']]}
  # Two more twist it.
  - {kind: stir, step: 10, steps: 4, radius: '${between:0.5,0.7}', strength: '${pick:0.032,-0.032}',
     path: [['${between:0.2,0.55}', '${between:0.3,0.7}']]}
  - {kind: stir, step: 10, steps: 4, radius: '${between:0.5,0.7}', strength: '${pick:0.032,-0.032}',
     path: [['${between:1.05,1.4}', '${between:0.3,0.7}']]}
  - {kind: set, step: 26, key: system.friction, value: 0.6}   # A brake shortens the dashes.

start:                            # A cloud has no edge, so the flock thins away to single birds.
  name: cloud
  radius: 1.4
  stretch: [1, '${between:0.25,0.3}']
  layering: 0.8
  patches: 1

style:
  name: ${pick:ink,ink,glow}
  trails: 200000
  width: 0.0007
  accents: 0.02
  compression: 0.33
  dwell: 1                        # A slow bird leaves as much ink as a fast one.
  fade: 6                         # Only the last step shows plainly.
  drift: 0
  bodies: 0

palette:
  name: ${pick:verdigris,garnet,orchid,aurora,delft,graphite,lacquer,peacock,abyss,cyanotype,lichen}

view: {exposure: 0.15, margin: 0.075}
