# Medusae drift on one current. Their arms and tentacles trail along the paths that they swam.
steps: 300
every: 3

vary:
  # Scenes. A station is a bell's place, ahead on the current and aside, and its radius. A soft crowd swims behind.
  giant:   {stations: [[0.3, 0, 0.29]], crowd: 0}
  calf:    {stations: [[0.44, 0.16, 0.24], [-0.1, -0.3, 0.1]], crowd: 2}
  alone:   {stations: [[0.4, 0, 0.23]], crowd: 7}
  pair:    {stations: [[0.42, 0.14, 0.2], [0.02, -0.2, 0.16]], crowd: 4}
  mother:  {stations: [[0.3, 0.14, 0.24], [0.44, -0.27, 0.065], [0.04, -0.32, 0.1]], crowd: 3}
  file:    {stations: [[-0.02, -0.14, 0.21], [0.3, 0.18, 0.14], [0.48, -0.1, 0.095], [0.6, 0.12, 0.055]], crowd: 6}
  escort:  {stations: [[0.3, 0, 0.2], [0.46, -0.3, 0.09], [-0.12, 0.3, 0.11]], crowd: 6}
  ribbon:  {stations: [[0.42, 0.08, 0.18], [0.14, -0.26, 0.105], [-0.2, 0.22, 0.13]], crowd: 5}
  herald:  {stations: [[0.06, 0.1, 0.25], [0.46, -0.2, 0.11], [-0.1, -0.3, 0.07]], crowd: 5}
  scene: ${deal:${vary.giant},${vary.calf},${vary.alone},${vary.pair},${vary.mother},${vary.file},${vary.escort},${vary.ribbon},${vary.herald}}
  # Where the current comes from: below, or either side.
  below: [["${between:-6000,7500}", 12000], ["${pick:-5000,6500}", 12000], ["${between:-2000,3500}", 13000]]
  left:  [[-9000, 7000], [0, 13000], [-8000, 10000]]
  right: [[10600, 7000], [1600, 13000], [9600, 10000]]
  # Custom creatures. The ranges of sight mix the bell's colour, and each kind of arm has its own.
  grazer:  {ranges: [90, 60, 250], arms: [eat, reproduce, eat, eat]}
  brooder: {ranges: [90, 250, 60], arms: [reproduce, reproduce, eat, reproduce]}
  hunter:  {ranges: [250, 130, 60], arms: [eat, reproduce, reproduce, eat]}
  kind: ${deal:${vary.grazer},${vary.brooder},${vary.hunter}}
  leader: {ranges: [90, 255, 60], arms: "${vary.kind.arms}"}

system:
  name: creatures
  size: [1600, 2000]           # The world's shape is the picture's.
  founders: 0
  speed: [0.2, 0.6]
  agility: 0.03
  sight: 30
  maturity: 400
  hunger: {birth: 9, burn: 0.008}
  food: {start: 0, rate: 0}

events:
  # A push from far away is a current. Its source moves, so the current veers.
  - {kind: push, step: 1, steps: 300, radius: 30000, strength: 0.00036,
     path: "${deal:${vary.below},${vary.below},${vary.left},${vary.right}}"}
  # A wide eddy bends it.
  - {kind: stir, step: 1, steps: 300, radius: 6000, strength: "${pick:-0.0009,-0.0005,0.0005,0.0009}", path: [[800, 1000]]}
  # They join it in waves, so that the whole world is still peopled at the end.
  - {kind: spawn, step: 1, at: [800, 1000], radius: 1200, count: 800, design: "${vary.kind}"}
  - {kind: spawn, step: 100, at: [800, 1000], radius: 1200, count: 800, design: "${vary.kind}"}
  - {kind: spawn, step: 180, at: [800, 1000], radius: 1200, count: 700, design: "${vary.kind}"}
  - {kind: spawn, step: 250, at: [800, 1000], radius: 1200, count: 600, design: "${vary.kind}"}
  # A film gives its largest bodies to those that see farthest, so these start in midstream.
  - {kind: spawn, step: 1, at: [800, 1750], radius: 200, count: 2, design: "${vary.leader}"}
  - {kind: spawn, step: 130, at: [800, 1600], radius: 400, count: 3, design: "${vary.leader}"}

style:
  name: bodies
  ground: ${deal:night,night,paper}
  form: ${deal:nettle,moon,mane,lantern,spotted,crown,stinger}
  stations: ${vary.scene.stations}
  specimens: ${vary.scene.crowd}
  largest: 0.11
  hierarchy: 0.45
  blur: 0.0011
  inks: harmony
  fry: 0
  haze: 0.6                    # The smaller, the farther away.
  water: ${between:0.8,1.5}
  wakes: 0
  smoothing: 20

palette:
  name: ${deal:abyss,aurora,ember,reef,delft,peacock,garnet,orchid,cyanotype,dusk,flamingo,glacier,iris,iznik,kingfisher,lagoon,lapis,plum,poppy,hokusai,verdigris,lacquer}
  shift: ${integer:1,2}        # Which colour leads.

view:
  margin: 0
