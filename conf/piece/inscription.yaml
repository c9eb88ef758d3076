# A letter, grown. Seeds sown on it push each other out of it, and each trail is the stem of an etched plant.
# Give your own with text=Moss or mask=IMAGE.
text: ${deal:A,B,C,D,E,G,K,M,N,P,R,S,U,V,X,Y,Z,a,e,'&'}
steps: 100
species: {frond: 260, leaf: 240, sprig: 220, spray: 140, flower: 220, companion: 80}

vary:
  grown: {name: grown, size: 1.22}          # Each way of making a letter, and the size that suits it.
  gilt: {name: gilt, size: 1.22}
  twined: {name: twined, size: 1.18}
  look: >-                                  # A way and its ground.
    ${deal:[${.grown},paper],[${.grown},night],[${.grown},sun],[${.grown},sun],
    [${.grown},night],[${.twined},night],[${.gilt},night],[${.twined},night]}
  way: ${.look.0}

start:
  radius: fit                               # The text or image decides, and turns the sheet if it is wide.
  stretch: ["${vary.way.size}", "${vary.way.size}"]
  evenness: 0.9
  speed: 0.004

rules: {name: zero, radius: 0.2}
system:
  core: 0.95                                # Seeds are nearly all core, so they only repel.
  friction: 0.1
  pace: 0.0042
  swirl: ${between:-0.0009,0.0009}
  boundary: bounce
  wall: clamp
  wall_margin: 0.03                         # A soft wall bends the stems that reach it.
  wall_push: 0.02

events:                                     # Two combs are drawn through the growing stems, and wave them.
  - &comb {kind: comb, step: 15, steps: 40, path: [[0, 0], [1, 0.3]], gap: 0.5, radius: 1, strength: 0.08, weave: 0}
  - {<<: *comb, step: 55, path: [["${between:-1,1}", 1], [0, 0]]}

style:
  name: foliage
  way: ${vary.way.name}
  ground: ${vary.look.1}
  leaf: ${between:0.055,0.07}
  plants:                                   # One for each species.
    - ${deal:fern,fern,oak}
    - ${deal:fern,laurel,willow,ginkgo}
    - ${deal:myrtle,laurel,fern}
    - ${deal:blossom,grass,blossom}
    - ${deal:poppy,peony,dahlia,poppy}
    - ${deal:lace,aster,lace}

palette:
  name: ${deal:cyanotype,delft,ember,garnet,hokusai,heather,iris,lacquer,reef,persimmon,plum,poppy,terracotta}
  shift: 1                                  # Which colour the flowers take.
view: {margin: 0}
