# An illuminated initial. Seeds sown on the letter push each other out of it, and each trail is a stem.
# Give your own with text=Moss or mask=IMAGE. Raise start.radius for a long text.
text: ${deal:A,B,C,D,E,F,G,H,K,L,N,O,P,R,S,T,U,V,X,Y,Z,'&'}
steps: 100
species: {shade: 46, leaf: 40, frond: 30, tendril: 10, spray: 16, sprig: 16, flower: 40, companion: 34}

vary:
  hand: ${pick:0.0007,-0.0007}
  either: ${pick:paper,night}
  # A habit is a bed, its ground, whether it is twofold, the letter's radius, swirl, zoom and the bouquets.
  habit: >-
    ${deal:
    [sheet, night, false, 0.23, ${.hand}, 1.15, [[-0.26,-0.35,0.125], [0.24,0.36,0.135], [0.33,-0.25,0.06]]],
    [sheet, night, true, 0.23, 0.0014, 1.2, [[0.22,-0.35,0.115], [0.33,0.15,0.08]]],
    [sheet, night, false, 0.24, 0, 1.15, [[0.05,0.39,0.125], [-0.3,0.3,0.07], [-0.05,-0.4,0.11], [0.3,-0.3,0.06]]],
    [sheet, night, false, 0.22, -0.0012, 1.15, [[-0.27,0.33,0.13], [0.25,-0.36,0.11], [-0.3,-0.3,0.07], [0.32,0.3,0.06]]],
    [mandorla, paper, false, 0.215, 0, 1, [[0,0.35,0.11], [-0.17,0.29,0.06], [0,-0.34,0.07]]],
    [octagon, night, true, 0.235, ${.hand}, 1, [[0.14,-0.36,0.1]]],
    [octagon, paper, false, 0.235, ${.hand}, 1, [[0,0.36,0.11], [0,-0.36,0.09]]],
    [shield, ${.either}, false, 0.22, 0, 1, [[-0.23,0.27,0.1], [0.25,-0.33,0.095]]],
    [panel, night, true, 0.235, ${.hand}, 1, [[0.23,0.36,0.11]]],
    [roundel, paper, true, 0.21, ${.hand}, 1, [[0.21,0.31,0.1]]],
    [roundel, night, false, 0.22, ${.hand}, 1, [[-0.2,0.32,0.11], [0.21,-0.31,0.09]]],
    [oval, paper, false, 0.22, ${.hand}, 1, [[-0.05,0.39,0.1], [0.19,0.33,0.06], [0.08,-0.36,0.075]]],
    [panel, paper, false, 0.235, ${.hand}, 1, [[0.25,-0.37,0.1], [-0.23,0.38,0.11]]],
    [arch, ${.either}, false, 0.215, 0, 1, [[-0.17,0.37,0.11], [0.16,0.36,0.085], [0,-0.33,0.06]]],
    [mandorla, night, true, 0.215, ${.hand}, 1, [[0.1,0.37,0.095]]],
    [quatrefoil, night, false, 0.225, 0, 1, [[0.17,0.34,0.11], [-0.22,-0.3,0.07]]],
    [quatrefoil, paper, true, 0.225, ${.hand}, 1, [[0.01,0.35,0.08], [0.33,0,0.045]]]}

# Seeds are nearly all core, so they only repel. A soft wall bends the stems that reach it.
system: {boundary: bounce, size: [1, 1.25], wall: clamp, wall_margin: 0.07, wall_push: 0.02, core: 0.95,
         friction: 0.1, pace: 0.0042, swirl: '${vary.habit.4}'}
rules: {name: zero, radius: 0.25}
start: {radius: '${vary.habit.3}', evenness: 0.9, speed: 0.005}

style:
  name: foliage
  bed: ${vary.habit.0}
  ground: ${vary.habit.1}
  twofold: ${vary.habit.2}
  bouquets: ${vary.habit.6}
  mat: ${deal:scrolls,rays,rays,stars,stars,trellis,trellis}
  stems: 300
  scroll: ${between:0.022,0.06}
  face: ${pick:gold,ivory,ivory}
  leaf: ${between:0.055,0.07}
  plants:                         # One for each species.
    - ${pick:fern,willow,oak}
    - ${pick:laurel,willow,oak}
    - ${pick:laurel,fern,myrtle}
    - tendril
    - ${pick:berry,blossom}
    - ${pick:blossom,bell,berry}
    - ${deal:dahlia,peony,anemone,camellia,lotus}
    - ${pick:aster,dahlia,peony,anemone}

palette:                          # Those with a cool ink for leaves and a warm one for flowers.
  name: >-
    ${deal:abyss,celadon,cyanotype,delft,flamingo,garnet,glacier,iznik,kingfisher,lagoon,
    lichen,poppy,reef,sakura,terracotta,verdigris}

view: {margin: 0, zoom: '${vary.habit.5}'}
