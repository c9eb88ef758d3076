# A stream of Clusters fills the sheet. A joystick is dragged into it, and as the wind drops, eddies open.
warmup: 150
steps: 260
species: {deep: 1100, shoal: 650, foam: 450, spray: 500, undertow: 350}

vary:                             # Values that belong together are drawn as one list.
  course: >-                      # The stream's angle in turns, the wind along it, and its width.
    ${pick:[0,[12,0],6.6],[0,[-12,0],6.6],[0.25,[0,12],6.6],[-0.25,[0,-12],6.6],
    [0.125,[9,9],4.55],[0.125,[-9,-9],4.55],[-0.125,[9,-9],4.55],[-0.125,[-9,9],4.55],[0.125,[7,7],4.55],[-0.125,[7,-7],4.55]}
  eddies: >-                      # The place and radius of five, great to small. A radius of 1 leaves one out.
    ${pick:[[300,470],370,[660,150],150,[0,0],1,[0,0],1,[0,0],1],
    [[510,320],330,[170,630],220,[640,690],110,[0,0],1,[0,0],1],
    [[250,290],300,[570,540],270,[0,0],1,[0,0],1,[0,0],1],
    [[560,250],270,[230,540],260,[620,640],130,[170,160],110,[0,0],1],
    [[570,570],290,[320,330],190,[150,150],120,[660,170],100,[0,0],1],
    [[230,560],260,[480,360],180,[670,160],140,[170,190],130,[640,660],110],
    [[400,400],290,[140,170],150,[670,640],150,[660,130],100,[130,680],90],
    [[420,230],280,[190,570],210,[600,610],180,[0,0],1,[0,0],1],
    [[520,500],340,[150,220],160,[370,100],100,[110,470],90,[0,0],1],
    [[270,260],350,[620,430],140,[540,650],120,[300,690],90,[0,0],1],
    [[400,590],260,[170,260],190,[440,170],150,[670,300],120,[0,0],1],
    [[610,400],250,[330,450],190,[120,380],130,[0,0],1,[0,0],1],
    [[240,250],270,[620,210],180,[520,590],190,[170,640],130,[0,0],1]}

system:                           # The physics of Clusters, in its own pixels.
  law: constant
  order: sequential
  boundary: periodic
  size: [800, 800]
  friction: 1                     # No inertia: velocity starts afresh at each step.
  pace: null
  force: 0.02
  drag: 0.8
  wind: ${vary.course.1}
  swirl: ${vary.course.0}         # This turns the start, and is switched off after one step.
  max_speed: 24
  skip: 0.3333

rules: {name: random, spread: 0.2, reciprocity: 0.7, balanced: true, bias: -0.35, cohesion: 0.45, radius: 40}
start: {name: line, radius: 0.5, stretch: [1, '${vary.course.2}'], evenness: 1, layering: 1}

events:
  - {kind: set, step: 2, key: system.swirl, value: 0}
  # The wind drops by degrees, so that the eddies take in the colours ring by ring, unmixed.
  - {kind: set, step: 40, key: system.drag, value: 0.45}
  - {kind: set, step: 80, key: system.drag, value: 0.3}
  - {kind: set, step: 120, key: system.drag, value: 0.2}
  - kind: stir                    # The joystick passes the points of its path at even intervals.
    step: 2
    steps: 410
    radius: ${vary.eddies.1}
    strength: ${pick:0.075,-0.075}
    path: [[400, 400], '${vary.eddies.0}', '${vary.eddies.0}', '${vary.eddies.0}']
  - {kind: stir, step: 2, steps: 410, path: ['${vary.eddies.2}'], radius: '${vary.eddies.3}', strength: '${pick:0.11,-0.11}'}
  - {kind: stir, step: 2, steps: 410, path: ['${vary.eddies.4}'], radius: '${vary.eddies.5}', strength: '${pick:0.16,-0.16}'}
  - {kind: stir, step: 2, steps: 410, path: ['${vary.eddies.6}'], radius: '${vary.eddies.7}', strength: '${pick:0.19,-0.19}'}
  - {kind: stir, step: 2, steps: 410, path: ['${vary.eddies.8}'], radius: '${vary.eddies.9}', strength: '${pick:0.2,-0.2}'}
  - {kind: stir, step: 2, steps: 410, path: [[0, 0]], radius: 400, strength: '${pick:0.014,-0.014}'}   # A slow bend.
  # A drop of ink in each lesser eddy, in case it has caught nothing.
  - {kind: spawn, step: 125, at: '${vary.eddies.2}', radius: 42, count: 36, design: {species: deep}}
  - {kind: spawn, step: 125, at: '${vary.eddies.4}', radius: 32, count: 24, design: {species: deep}}
  - {kind: spawn, step: 125, at: '${vary.eddies.6}', radius: 24, count: 16, design: {species: deep}}
  - {kind: spawn, step: 125, at: '${vary.eddies.8}', radius: 20, count: 12, design: {species: deep}}

style:
  name: ${pick:ink,ink,ink,ink,glow}
  smoothing: 4                    # Skipped steps make a trail jitter.
  fade: 0.5
  feather: 0.5                    # Trails thin away one by one, so that they end in no front.
  bodies: 0
  compression: 0
  purity: 2
  drift: 0
  dwell: 0.2
  accents: 0.3
  width: 0.0004

palette:
  name: ${pick:delft,abyss,cyanotype,verdigris,ember,haeckel,lacquer,peacock,reef,garnet,orchid,lichen,graphite}

view: {exposure: 0.35}
