# A shoal of medusae rises on one current. Their arms and tentacles trail along the paths that they swam.
steps: 300
every: 3

vary:
  # The largest bell, the length of a body, how fast the others get smaller, and how many there are.
  giant:  {largest: "${between:0.24,0.28}", length: 5.1, hierarchy: 1.7, count: "${pick:1,4,6}"}
  pair:   {largest: "${between:0.17,0.2}", length: 6.2, hierarchy: 0.45, count: "${integer:3,6}"}
  leader: {largest: "${between:0.19,0.22}", length: 6.4, hierarchy: 1.05, count: "${integer:7,14}"}
  bloom:  {largest: "${between:0.155,0.18}", length: 6.4, hierarchy: 0.85, count: "${integer:12,22}"}
  shoal: ${pick:${vary.giant},${vary.pair},${vary.leader},${vary.bloom}}
  # A custom creature. Its ranges of sight mix its bell's colour.
  kind:
    ranges: ${pick:[250,120,60],[90,250,60],[200,250,60],[120,60,250]}
    arms: ${pick:[eat,reproduce,eat,eat],[eat,reproduce,reproduce,eat],[damage,eat,reproduce,damage],[reproduce,eat,eat,reproduce],[eat,damage,reproduce,eat]}
  leader_kind: {ranges: "${pick:[255,120,60],[90,255,60]}", arms: "${vary.kind.arms}"}

system:
  name: creatures
  size: [1500, 2100]           # The world's shape is the picture's.
  founders: 0
  speed: [0.2, 0.6]
  agility: 0.03
  sight: 30
  maturity: 400
  hunger: {birth: 9, burn: 0.008}
  food: {start: 0, rate: 0}

events:
  # A push from far below is a current. Its source moves, so the current veers.
  - {kind: push, step: 1, steps: 300, radius: 30000, strength: 0.00036,
     path: [["${between:-11000,12500}", 12900], ["${between:-11000,12500}", 12900], ["${between:-9000,10500}", 12900]]}
  # A wide eddy bends it.
  - {kind: stir, step: 1, steps: 300, radius: 6000, strength: "${pick:-0.0013,-0.0007,0.0007,0.0013}", path: [[750, 1050]]}
  # They join it in waves, so that the whole world is still peopled at the end.
  - {kind: spawn, step: 1, at: [750, 1600], radius: 740, count: 400, design: "${vary.kind}"}
  - {kind: spawn, step: 100, at: [750, 1600], radius: 740, count: 400, design: "${vary.kind}"}
  - {kind: spawn, step: 190, at: [750, 1500], radius: 900, count: 400, design: "${vary.kind}"}
  - {kind: spawn, step: 250, at: [750, 1400], radius: 1000, count: 400, design: "${vary.kind}"}
  # A film gives its largest bodies to those that see farthest, so these start in midstream.
  - {kind: spawn, step: 1, at: [750, 1750], radius: 200, count: 1, design: "${vary.leader_kind}"}
  - {kind: spawn, step: 120, at: [750, 1550], radius: 520, count: 2, design: "${vary.leader_kind}"}

style:
  name: bodies
  ground: ${pick:paper,night}
  largest: ${vary.shoal.largest}
  length: ${vary.shoal.length}
  hierarchy: ${vary.shoal.hierarchy}
  specimens: ${vary.shoal.count}
  inks: harmony
  fry: 0.13
  haze: 1                      # The smaller, the farther away.
  water: ${between:0.8,1.5}
  wakes: 0
  smoothing: 20

palette:
  name: ${pick:haeckel,abyss,aurora,ember,verdigris,reef,delft,peacock,garnet,orchid,cyanotype}
  shift: ${integer:1,4}        # Which colour leads.

view:
  margin: 0
