# Medusae drift on one current. Their arms and tentacles trail along the paths that they swam.
steps: 300
every: 3

vary:
  # Where the current comes from: below, from either side, or above.
  below: [["${between:-6000,7500}", 12000], ["${pick:-5000,6500}", 12000], ["${between:-2000,3500}", 13000]]
  left:  [[-9000, 7000], [0, 13000], [-8000, 10000]]
  right: [[10600, 7000], [1600, 13000], [9600, 10000]]
  above: [["${between:-6000,7500}", -10000], ["${pick:-5000,6500}", -10000], ["${between:-2000,3500}", -11000]]
  aslant: ${pick:${vary.left},${vary.right}}
  either: ${deal:night,paper}
  # Scenes. A station is a bell's place, ahead on the current and aside, and its radius. The smaller, the farther away.
  a: {form: nettle, from: "${vary.aslant}", ground: "${vary.either}", crowd: 0, stations: [[0.4, 0, 0.25]]}
  b: {form: mane, from: "${vary.below}", ground: "${vary.either}", crowd: 0, stations: [[0.4, 0, 0.25]]}
  c: {form: stinger, from: "${vary.aslant}", ground: night, crowd: 0, stations: [[0.3, 0, 0.32]]}
  d: {form: nettle, from: "${vary.above}", ground: night, crowd: 0, stations: [[0.4, 0, 0.24]]}
  e: {form: nettle, from: "${vary.below}", ground: night, crowd: 0, stations: [[0.24, 0, 0.19], [0.48, 0.26, 0.11], [0.04, -0.28, 0.12]]}
  f: {form: spotted, from: "${vary.aslant}", ground: night, crowd: 26, stations: [[0.3, 0, 0.24]]}
  g: {form: mane, from: "${vary.aslant}", ground: paper, crowd: 14, stations: [[0.36, 0, 0.24]]}
  h: {form: crown, from: "${vary.aslant}", ground: paper, crowd: 0, stations: [[0.36, 0, 0.27]]}
  i: {form: mane, from: "${vary.aslant}", ground: night, crowd: 0, stations: [[0.4, 0.12, 0.19], [0.06, -0.22, 0.14]]}
  j: {form: mane, from: "${vary.below}", ground: night, crowd: 0, stations: [[-0.04, -0.1, 0.19], [0.28, 0.2, 0.125], [0.48, -0.1, 0.085], [0.6, 0.16, 0.05]]}
  k: {form: moon, from: "${vary.aslant}", ground: night, crowd: 0, stations: [[0.3, 0, 0.25]]}
  l: {form: spotted, from: "${vary.below}", ground: night, crowd: 0, stations: [[0, 0.14, 0.22], [0.24, -0.18, 0.14], [0.44, 0.02, 0.1], [0.52, 0.2, 0.07], [0.62, 0.3, 0.045]]}
  m: {form: stinger, from: "${vary.below}", ground: night, crowd: 30, stations: [[0.3, 0, 0.23]]}
  n: {form: lantern, from: "${vary.below}", ground: night, crowd: 44, stations: [[0.2, 0.02, 0.19], [0.42, -0.28, 0.1], [-0.2, 0.28, 0.11]]}
  o: {form: moon, from: "${vary.below}", ground: night, crowd: 60, stations: [[0.14, -0.06, 0.18], [0.42, 0.24, 0.11], [-0.2, 0.26, 0.12]]}
  p: {form: nettle, from: "${vary.aslant}", ground: night, crowd: 18, stations: [[0.3, 0, 0.2]]}
  q: {form: moon, from: "${vary.below}", ground: paper, crowd: 0, stations: [[-0.02, 0.14, 0.19], [0.3, -0.16, 0.135], [0.5, 0.14, 0.085]]}
  scene: ${deal:${vary.a},${vary.b},${vary.c},${vary.d},${vary.e},${vary.f},${vary.g},${vary.h},${vary.i},${vary.j},${vary.k},${vary.l},${vary.m},${vary.n},${vary.o},${vary.p},${vary.q}}
  # Custom creatures. The ranges of sight mix the bell's colour, and each kind of arm has its own.
  grazer:  {ranges: [90, 60, 250], arms: [eat, reproduce, eat, eat]}
  brooder: {ranges: [90, 250, 60], arms: [reproduce, reproduce, eat, reproduce]}
  hunter:  {ranges: [250, 130, 60], arms: [eat, reproduce, reproduce, eat]}
  kind: ${deal:${vary.grazer},${vary.brooder},${vary.hunter}}
  leader: {ranges: [90, 255, 60], arms: "${vary.kind.arms}"}

# The world's shape is the picture's. Nobody eats or breeds in so short a time.
system: {name: creatures, size: [1600, 2000], founders: 0, speed: [0.2, 0.6], agility: 0.03, sight: 30,
         maturity: 400, hunger: {birth: 9, burn: 0.008}, food: {start: 0, rate: 0}}

events:
  # A push from far away is a current. Its source moves, so the current veers.
  - {kind: push, step: 1, steps: 300, radius: 30000, strength: 0.00036, path: "${vary.scene.from}"}
  # A wide eddy bends it.
  - {kind: stir, step: 1, steps: 300, radius: 6000, strength: "${pick:-0.0009,-0.0005,0.0005,0.0009}", path: [[800, 1000]]}
  # They join it in waves, so that the whole world is still peopled at the end.
  - {kind: spawn, step: 1, at: [800, 1000], radius: 1200, count: 800, design: "${vary.kind}"}
  - {kind: spawn, step: 100, at: [800, 1000], radius: 1200, count: 800, design: "${vary.kind}"}
  - {kind: spawn, step: 180, at: [800, 1000], radius: 1200, count: 700, design: "${vary.kind}"}
  - {kind: spawn, step: 250, at: [800, 1000], radius: 1200, count: 600, design: "${vary.kind}"}
  # A film gives its largest bodies to those that see farthest, so these start in midstream.
  - {kind: spawn, step: 1, at: [800, 1750], radius: 200, count: 2, design: "${vary.leader}"}
  - {kind: spawn, step: 170, at: [800, 1100], radius: 400, count: 3, design: "${vary.leader}"}

style:
  name: bodies
  ground: ${vary.scene.ground}
  form: ${vary.scene.form}
  stations: ${vary.scene.stations}
  specimens: ${vary.scene.crowd}
  largest: 0.11
  hierarchy: 0.28
  blur: 0.0011
  inks: harmony
  fry: 0
  haze: 0.8
  water: ${between:0.8,1.5}
  wakes: 0
  smoothing: 20

palette:
  name: ${deal:abyss,aurora,ember,reef,delft,peacock,garnet,orchid,cyanotype,dusk,flamingo,glacier,iris,iznik,kingfisher,lagoon,lapis,plum,poppy,hokusai,verdigris,lacquer}
  shift: ${integer:1,2}        # Which colour leads.

view: {margin: 0}
