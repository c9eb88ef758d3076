# Bands of Clusters fill the sheet. A joystick winds them into eddies, and a brush follows their grain.
steps: 100
every: 2
species: {zenith: 3400, sky: 2900, haze: 1600, foam: 1700, swell: 2900, deep: 3400}

vary:
  sea: >-     # The bands' turn and offset, then each eddy's place, radius and spin.
    ${deal:
    [0, 0, [[370,430],400,0.11], [[0,0],1,0], [[0,0],1,0], [[0,0],1,0], [[0,0],1,0]],
    [0, 0.14, [[300,450],330,0.1], [[650,560],160,0.1], [[0,0],1,0], [[0,0],1,0], [[0,0],1,0]],
    [0, 0.2, [[120,610],120,-0.09], [[330,550],190,-0.09], [[620,480],230,-0.09], [[0,0],1,0], [[0,0],1,0]],
    [0.25, 0, [[280,290],240,-0.09], [[560,440],190,0.09], [[330,640],140,-0.09], [[0,0],1,0], [[0,0],1,0]],
    [0.25, 0, [[490,170],160,0.09], [[300,390],210,-0.1], [[520,620],190,0.1], [[0,0],1,0], [[0,0],1,0]],
    [0, 0, [[250,350],250,0.1], [[560,480],240,0.1], [[0,0],1,0], [[0,0],1,0], [[0,0],1,0]],
    [0, 0, [[400,400],230,0.11], [[130,500],150,0.1], [[670,300],150,0.1], [[220,200],140,-0.08], [[580,600],140,-0.08]],
    [0, -0.14, [[510,340],330,-0.1], [[150,230],150,-0.1], [[0,0],1,0], [[0,0],1,0], [[0,0],1,0]],
    [0, 0, [[580,340],260,0.1], [[310,450],160,0.1], [[130,480],100,0.1], [[520,630],110,-0.09], [[0,0],1,0]],
    [0, 0, [[110,340],120,0.1], [[260,480],150,-0.1], [[430,320],170,0.1], [[640,490],200,-0.1], [[0,0],1,0]],
    [0.25, 0.14, [[330,470],340,-0.11], [[250,130],130,-0.1], [[0,0],1,0], [[0,0],1,0], [[0,0],1,0]],
    [0, 0.16, [[560,450],290,-0.09], [[230,560],170,-0.09], [[90,520],90,-0.09], [[0,0],1,0], [[0,0],1,0]],
    [0, -0.1, [[240,300],260,0.1], [[520,420],160,-0.1], [[660,230],150,0.1], [[290,610],130,-0.09], [[470,150],100,-0.09]],
    [0, 0.1, [[520,420],340,-0.09], [[520,420],130,-0.05], [[150,540],160,-0.1], [[0,0],1,0], [[0,0],1,0]],
    [0.25, -0.12, [[500,250],260,0.1], [[440,560],190,0.1], [[660,690],100,-0.09], [[230,620],110,-0.09], [[0,0],1,0]],
    [0, 0, [[290,520],280,-0.1], [[560,270],220,0.1], [[190,220],130,0.09], [[650,560],130,-0.09], [[0,0],1,0]],
    [0, 0.22, [[230,540],260,0.1], [[510,600],150,0.1], [[700,590],100,0.1], [[160,240],130,-0.08], [[0,0],1,0]],
    [0, -0.04, [[530,300],260,0.11], [[270,440],180,0.1], [[110,570],110,0.1], [[200,210],140,-0.08], [[540,590],130,-0.08]],
    [0.25, 0, [[400,400],300,0.1], [[330,110],120,0.1], [[470,690],120,0.1], [[120,600],110,-0.08], [[0,0],1,0]]}
  look: >-    # A palette, a scheme, and a shift, which at 1 swaps its warm and cool colours.
    ${deal:[lapis,nocturne,0],[hokusai,nocturne,0],[lagoon,nocturne,0],[dusk,nocturne,0],[iris,nocturne,0],
    [kingfisher,sunset,0],[delft,sunset,0],[oxblood,nocturne,0],[malachite,nocturne,0],[sumi,nocturne,0],
    [lacquer,nocturne,0],[flamingo,sunset,0],[terracotta,sunset,0],[plum,nocturne,0],[saffron,nocturne,0],
    [peacock,nocturne,0],[persimmon,sunset,0],[cyanotype,nocturne,0],[fuchsia,nocturne,0],[reef,sunset,0],[lichen,nocturne,0]}

system:                           # The physics of Clusters, in its own pixels.
  law: constant
  order: sequential
  boundary: periodic
  size: [800, 800]
  friction: 1                     # No inertia: velocity starts afresh at each step.
  pace: null
  force: 0.008
  drag: 0.8
  swirl: ${vary.sea.0}            # This turns the start, and is switched off after one step.
  max_speed: 40

rules: {name: random, spread: 0.2, reciprocity: 0.7, balanced: true, bias: -0.35, cohesion: 0.2, radius: 12}
start: {name: line, radius: 0.5, stretch: [1, 6.667], offset: [0, '${vary.sea.1}'], evenness: 1, layering: 1}

events:
  - {kind: set, step: 2, key: system.swirl, value: 0}
  # Two broad turns bend the bands first, so that no two seeds wind alike.
  - {kind: stir, step: 2, steps: 10, path: [['${between:100,300}', '${between:200,600}']], radius: 400, strength: '${pick:0.06,-0.06}'}
  - {kind: stir, step: 2, steps: 10, path: [['${between:500,700}', '${between:200,600}']], radius: 400, strength: '${pick:0.06,-0.06}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.2.0}'], radius: '${vary.sea.2.1}', strength: '${vary.sea.2.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.3.0}'], radius: '${vary.sea.3.1}', strength: '${vary.sea.3.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.4.0}'], radius: '${vary.sea.4.1}', strength: '${vary.sea.4.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.5.0}'], radius: '${vary.sea.5.1}', strength: '${vary.sea.5.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.6.0}'], radius: '${vary.sea.6.1}', strength: '${vary.sea.6.2}'}

style: {name: brush, scheme: '${vary.look.1}', stars: '${deal:1,1,1,2,3,4}'}
palette: {name: '${vary.look.0}', shift: '${vary.look.2}'}
view: {zoom: 1.04}
