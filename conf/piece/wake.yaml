# Bands of Clusters fill the sheet. A joystick rolls them into waves, and a brush follows their grain.
steps: 100
every: 2
species: {zenith: 3400, sky: 2900, haze: 1600, foam: 1700, swell: 2900, deep: 3400}

vary:
  sea: >-     # The bands' turn and offset, the wind and the stars; then each eddy's place, radius and spin.
    ${deal:
    [0, 0.15, 1, 0, [[380,430],390,0.046], [[380,430],160,0.033], [[0,0],1,0], [[0,0],1,0]],
    [0, 0.18, 0, 1, [[340,410],350,0.05], [[340,410],150,0.044], [[650,590],150,0.06], [[0,0],1,0]],
    [0, 0.1, 3, 0, [[420,380],340,0.075], [[420,380],130,0.044], [[0,0],1,0], [[0,0],1,0]],
    [0, 0.2, -1, 1, [[520,470],250,-0.06], [[520,470],100,-0.04], [[210,540],170,-0.065], [[0,0],1,0]],
    [0, 0.13, 2, 1, [[470,490],290,-0.07], [[470,490],110,-0.04], [[0,0],1,0], [[0,0],1,0]],
    [0, -0.12, -2, 0, [[380,400],390,0.06], [[380,400],140,0.044], [[0,0],1,0], [[0,0],1,0]],
    [0.25, 0, 0, 1, [[300,270],260,-0.055], [[510,550],250,0.055], [[300,270],100,-0.044], [[510,550],100,0.044]],
    [0, 0, 0, 0, [[400,400],400,0.055], [[400,400],230,0.044], [[400,400],100,0.03], [[0,0],1,0]],
    [0, 0.2, 0, 1, [[500,440],340,-0.046], [[500,440],150,-0.055], [[160,570],140,-0.08], [[0,0],1,0]],
    [0, -0.16, 0, 0, [[300,360],310,-0.055], [[300,360],130,-0.044], [[630,230],160,-0.07], [[0,0],1,0]],
    [0.25, -0.1, 0, 1, [[450,190],180,0.06], [[420,520],280,0.055], [[420,520],120,0.044], [[0,0],1,0]],
    [0, 0, 0, 0, [[310,310],290,0.055], [[630,490],170,0.065], [[310,310],120,0.04], [[630,490],70,0.04]],
    [0, -0.06, 0, 0, [[200,270],180,-0.065], [[510,460],300,-0.055], [[200,270],80,-0.04], [[510,460],120,-0.04]],
    [0, 0, 0, 0, [[280,500],260,-0.07], [[580,250],200,0.07], [[280,500],100,-0.04], [[580,250],80,0.04]],
    [0.25, 0, 0, 0, [[470,140],130,0.08], [[300,400],260,-0.065], [[490,660],140,0.08], [[300,400],100,-0.04]],
    [0, 0, 0, 0, [[560,330],260,0.08], [[230,510],210,0.07], [[560,330],90,0.03], [[230,510],80,0.04]],
    [0.25, -0.17, 0, 1, [[470,480],320,0.052], [[470,480],140,0.05], [[0,0],1,0], [[0,0],1,0]],
    [0.25, 0.1, 0, 1, [[340,430],330,-0.07], [[340,430],130,-0.04], [[0,0],1,0], [[0,0],1,0]],
    [0, 0, 0, 0, [[400,400],200,0.08], [[150,440],130,0.08], [[650,360],130,0.08], [[400,400],90,0.04]],
    [0, 0.24, 1, 1, [[290,520],250,0.06], [[290,520],100,0.04], [[0,0],1,0], [[0,0],1,0]]}
  look: >-    # A palette, a scheme, and a shift, which at 1 swaps its warm and cool colours.
    ${deal:[lapis,nocturne,0],[hokusai,nocturne,0],[lagoon,nocturne,0],[dusk,nocturne,0],[iris,nocturne,0],
    [kingfisher,nocturne,0],[delft,sunset,0],[oxblood,nocturne,0],[malachite,nocturne,0],[sumi,nocturne,0],
    [lacquer,nocturne,0],[flamingo,sunset,0],[lapis,sunset,0],[plum,nocturne,0],[saffron,nocturne,0],
    [dusk,sunset,0],[persimmon,sunset,0],[cyanotype,nocturne,0],[hokusai,sunset,0],[reef,sunset,0],[abyss,nocturne,0]}

system:                           # The physics of Clusters, in its own pixels.
  law: constant
  order: sequential
  boundary: periodic
  size: [800, 800]
  friction: 1                     # No inertia: velocity starts afresh at each step.
  pace: null
  force: 0.008
  drag: 0.8
  wind: ['${vary.sea.2}', 0]
  swirl: ${vary.sea.0}            # This turns the start, and is switched off after one step.
  max_speed: 40

rules: {name: random, spread: 0.2, reciprocity: 0.7, balanced: true, bias: -0.35, cohesion: 0.2, radius: 12}
start: {name: line, radius: 0.5, stretch: [1, 6.667], offset: [0, '${vary.sea.1}'], evenness: 1, layering: 1}

events:
  - {kind: set, step: 2, key: system.swirl, value: 0}
  # Two broad turns bend the bands first, so that no two seeds wind alike.
  - {kind: stir, step: 2, steps: 10, path: [['${between:100,300}', '${between:200,600}']], radius: 400, strength: '${pick:0.035,-0.035}'}
  - {kind: stir, step: 2, steps: 10, path: [['${between:500,700}', '${between:200,600}']], radius: 400, strength: '${pick:0.035,-0.035}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.4.0}'], radius: '${vary.sea.4.1}', strength: '${vary.sea.4.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.5.0}'], radius: '${vary.sea.5.1}', strength: '${vary.sea.5.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.6.0}'], radius: '${vary.sea.6.1}', strength: '${vary.sea.6.2}'}
  - {kind: stir, step: 12, steps: 90, path: ['${vary.sea.7.0}'], radius: '${vary.sea.7.1}', strength: '${vary.sea.7.2}'}

style: {name: brush, scheme: '${vary.look.1}', stars: '${vary.sea.3}'}
palette: {name: '${vary.look.0}', shift: '${vary.look.2}'}
view: {zoom: 1.08}
