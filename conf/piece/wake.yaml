# A stream of Clusters on a steady wind, and a joystick dragged upstream through it, among eddies.
steps: 250
species: {deep: 1000, shoal: 800, foam: 600, spray: 500, undertow: 600}

vary:                             # For each of three eddies, great to small: where it lies, and how it turns.
  eddies: >-
    ${pick:[270,0.06,600,-0.08,790,0.13],[270,-0.06,600,0.08,790,-0.13],[630,0.06,300,-0.08,110,0.13],
    [630,-0.06,300,0.08,110,-0.13],[450,0.06,150,-0.08,760,-0.13],[450,-0.06,750,0.08,140,0.13],
    [310,0.06,750,0.08,560,-0.13],[590,-0.06,150,-0.08,340,0.13]}

system:                           # The physics of Clusters, in its own pixels.
  law: constant
  order: sequential
  boundary: periodic
  size: [900, 600]
  friction: 1                     # No inertia: velocity starts afresh at each step.
  pace: null
  force: 0.01
  drag: 0.5
  wind: [4, 0]
  max_speed: 5
  skip: 0.3333

rules: {name: random, spread: 0.5, reciprocity: 0.7, balanced: true, bias: -0.1, cohesion: 0.25, radius: 55}
start: {name: line, radius: 0.75, stretch: [1, '${between:1.9,2.5}'], evenness: 1, layering: 0.95, patches: 0.6}

events:
  - kind: push                    # The joystick follows its path from the first step to the last.
    step: 1
    steps: 250
    radius: ${between:35,55}
    strength: 0.02
    path:
      - ['${between:600,800}', '${between:220,380}']
      - ['${between:100,300}', '${between:220,380}']
  - {kind: stir, step: 1, steps: 250, radius: '${between:220,290}', strength: '${vary.eddies.1}',
     path: [['${vary.eddies.0}', '${between:265,335}']]}
  - {kind: stir, step: 1, steps: 250, radius: '${between:130,190}', strength: '${vary.eddies.3}',
     path: [['${vary.eddies.2}', '${between:220,380}']]}
  - {kind: stir, step: 1, steps: 250, radius: '${between:75,110}', strength: '${vary.eddies.5}',
     path: [['${vary.eddies.4}', '${between:230,370}']]}

style:
  name: ${pick:ink,ink,ink,glow}
  smoothing: 8                    # Skipped steps make a trail jitter.
  fade: 0.8
  feather: 0.5                    # Trails thin away one by one, so that they end in no front.
  bodies: 0
  compression: 0.2
  purity: 1.6
  drift: 0.15
  accents: 0.12

palette:
  name: ${pick:delft,abyss,cyanotype,verdigris,ember,haeckel,lacquer,peacock,reef,garnet}
