# Marbled paper: a drop of ringed ink on still water, drawn out into a flower by mirrored styluses.
steps: 400
every: 5
species: {water: 40000}

system:
  boundary: periodic
  size: [1, 1.4]
  friction: 1                     # Thick water: it moves only while something pushes it.
  core: 0.9
  pace: null
  force: 0.00005

rules: {name: zero, radius: 0.008}

# The right half, and its mirror image. Symmetry is kept, so every event is mirrored too.
start: {shape: box, radius: 0.25, stretch: [1, 2.8], offset: [0.25, 0], evenness: 1, mirror: true}

vary:
  drops: ${pick:[1,0.28],[2,0.23],[2,0.26],[2,0.28],[3,0.2]}   # How many, and how large.

events:
  - kind: drag                    # The stylus zigzags in and out, petal by petal.
    step: 1
    steps: 270
    radius: ${between:0.1,0.15}
    strength: ${between:0.5,0.58}
    path:                         # Every draw has its own key, so these points all differ.
      - ['${between:0.58,0.7}', '${between:0.05,0.3}']
      - ['${between:0.56,0.62}', '${between:0.45,0.65}']
      - [0.9, '${between:0.15,0.55}']
      - ['${between:0.56,0.62}', '${between:0.7,0.85}']
      - [0.9, '${between:0.55,0.95}']
      - ['${between:0.56,0.62}', '${between:0.9,1.1}']
      - ['${between:0.7,0.9}', '${between:1,1.35}']
  - {kind: drag, step: 271, steps: 70, radius: '${between:0.12,0.2}', strength: '${between:0.24,0.33}',
     path: '${pick:[[0.5,0.05],[0.5,1.33]],[[0.5,0.05],[0.5,1.33]],[[0.5,1.3],[0.5,0.1]]}'}
  - {kind: stir, step: 341, steps: 60, radius: '${between:0.2,0.27}', strength: '${pick:0.03,0.045,-0.03,-0.045}',
     path: [['${between:0.7,0.76}', '${between:0.35,1.05}']]}

style:
  name: marble
  ground: ${pick:paper,paper,night}
  drops: ${vary.drops.0}
  spread: ${vary.drops.1}
  band: 0.008

palette:
  name: ${pick:delft,lacquer,reef,haeckel,verdigris,cyanotype,garnet,abyss,orchid,aurora,peacock}
