# An illuminated initial. Seeds sown on the letter push each other out of it, and each trail is a stem.
# Give your own with text=Moss or mask=IMAGE. Raise start.radius for a long text.
text: >-
  ${pick:A,B,C,D,E,F,G,H,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,'&',a,b,d,e,f,g,h,k,n,p,q,r,y,'2','3','5','7','8'}
steps: 80
species: {shade: 28, leaf: 20, frond: 12, tendril: 12, spray: 16, flower: 19, companion: 12}

vary:
  # One draw sets all that must agree: the letter's radius and offset, pace, swirl, gravity early and late,
  # zoom, ground and face. The rows: a wreath, a fringe, upright, weeping, two windswept, and two thickets.
  habit: >-
    ${pick:
    [0.28, [0,0], 0.0025, 0.0011, [0,0], [0,0], 1, paper, enamel],
    [0.35, [0,0], 0.0019, -0.0003, [0,0], [0,0], 1, paper, enamel],
    [0.27, [0,0.24], 0.0044, 0, [0,-0.0006], [0,-0.0002], 1, night, ${vary.face}],
    [0.27, [0,-0.16], 0.0034, 0, [0,0.00015], [0,0.0005], 1, night, ${vary.face}],
    [0.29, [-0.1,0.22], 0.0036, 0, [0.00003,-0.0005], [0.0003,-0.0002], 1, paper, enamel],
    [0.29, [0.1,0.18], 0.0034, 0, [0,-0.0004], [-0.0004,-0.0001], 1, night, ${vary.face}],
    [0.25, [0,0], 0.0045, 0.0005, [0,0], [0,0], 1.42, night, ${vary.face}],
    [0.23, [0,0], 0.0046, -0.0008, [0,0], [0,0], 1.42, night, ${vary.face}]}
  face: ${pick:gold,gold,gold,ivory,ivory,enamel}   # For the night. Pale letters are lost on paper.

system:
  boundary: bounce
  size: [1, 1.25]
  wall: clamp
  wall_margin: 0.12               # A soft wall bends the stems that reach it.
  wall_push: 0.012
  core: 0.95                      # Nearly all core: seeds only repel.
  friction: 0.1
  pace: ${vary.habit.2}
  swirl: ${vary.habit.3}
  gravity: ${vary.habit.4}

rules: {name: zero, radius: 0.25}

start: {radius: '${vary.habit.0}', offset: '${vary.habit.1}', evenness: 0.9, speed: 0.005}

events:                           # A `set` event turns a dial midway, and two eddies curl the tips.
  - {kind: set, step: 35, key: system.gravity, value: '${vary.habit.5}'}
  - {kind: stir, step: 30, steps: 50, radius: 0.4, strength: 0.004, path: [[0.15, '${between:0.2,1}']]}
  - {kind: stir, step: 30, steps: 50, radius: 0.4, strength: -0.004, path: [[0.85, '${between:0.2,1}']]}

style:
  name: foliage
  ground: ${vary.habit.7}
  stems: 200
  scroll: ${between:0.022,0.06}
  face: ${vary.habit.8}
  leaf: ${between:0.055,0.08}
  plants:                         # One for each species.
    - ${pick:fern,willow}
    - ${pick:laurel,willow,ginkgo}
    - ${pick:laurel,fern}
    - tendril
    - ${pick:berry,blossom}
    - ${pick:dahlia,peony,anemone}
    - ${pick:aster,dahlia,peony,anemone}
  flower: ${between:0.1,0.135}

palette:
  name: ${pick:verdigris,lichen,haeckel,garnet,heather,reef,delft,cyanotype,lacquer,ember}

view: {margin: 0.08, zoom: '${vary.habit.6}'}
