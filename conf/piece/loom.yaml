# Gauze for the pen plotter. Shuttles swing about each other, and the thread they steer is ruled at every moment.
warmup: 200
steps: 800
species: {warp: 8, weft: 8, gold: 8}

vary:                             # Ways to hang the veils: where they start, and how they open. Shuttles do the rest.
  flame: {root: ['${between:0.42,0.55}', 1], angle: '${between:168,180}', curl: 0, sway: 1, veils: '${integer:4,6}',
          reach: 1.27, taper: 0.5, fan: 40, splay: 55, breadth: 0, apart: 0, stalk: 0}
  gown:  {root: ['${between:0.45,0.55}', -0.05], angle: '${between:0,8}', curl: 0, sway: 1, veils: '${integer:4,6}',
          reach: 1.3, taper: 0.5, fan: 50, splay: 48, breadth: 0.06, apart: 0, stalk: 0}
  wing:  {root: [0.02, '${between:0.75,0.95}'], angle: 120, curl: '${between:-100,-50}', sway: 0.6, veils: 5,
          reach: 1.15, taper: 0.55, fan: 55, splay: 50, breadth: 0, apart: 0, stalk: 0}
  bloom: {root: ['${between:0.5,0.7}', '${between:0.35,0.6}'], angle: 0, curl: 70, sway: 0.4, veils: 8,
          reach: 0.86, taper: 0.55, fan: 110, splay: 360, breadth: 0, apart: 0, stalk: 0}
  whirl: {root: ['${between:0.45,0.65}', '${between:0.4,0.6}'], angle: 90, curl: 130, sway: 0.5, veils: 13,
          reach: '${between:0.8,1}', taper: 0.55, fan: 48, splay: 360, breadth: 0, apart: 0, stalk: 0}
  peony: {root: ['${between:0.38,0.5}', 1], angle: 184, curl: '${between:10,25}', sway: 0.3, veils: '${integer:6,8}',
          reach: 1.2, taper: 0.3, fan: 85, splay: 170, breadth: 0.012, apart: 0, stalk: 0.42}
  grove: {root: [0.5, 1], angle: 180, curl: '${between:0,12}', sway: 0.4, veils: '${integer:3,5}',
          reach: 1.25, taper: 0.5, fan: 115, splay: 32, breadth: 0.01, apart: 0.3, stalk: 0.45}
  bells: {root: [0.2, 0], angle: 32, curl: '${between:25,45}', sway: 0.4, veils: '${integer:3,5}',
          reach: 1.25, taper: 0.55, fan: 90, splay: 45, breadth: 0.01, apart: 0.1, stalk: 0.35}
  swell: {root: [-0.25, 0.72], angle: '${between:88,104}', curl: 0, sway: 1.2, veils: '${integer:4,6}',
          reach: 2, taper: 0, fan: 0, splay: 0, breadth: 0.26, apart: 0.65, stalk: 0}

system:
  size: [100, 140]                # The sheet's shape. Nothing reaches the walls.
  boundary: bounce
  core: 0.02
  friction: 0                     # They swing for ever.
  pace: null
  force: 0.012

# Everyone attracts everyone, as if by springs. Each species has a beat of its own, so no two folds are alike.
rules: {name: reciprocal, radius: 4, spread: 0.6, balanced: true, bias: 1}
start: {name: disc, radius: 0.004, speed: 0.06, evenness: 0.5}

style:
  name: gauze
  hang: >-
    ${deal:${vary.flame},${vary.gown},${vary.wing},${vary.bloom},${vary.whirl},${vary.peony},${vary.grove},
    ${vary.bells},${vary.swell}}
  tip: ${deal:0,0,1}
  pleats: ${between:1.8,4}

palette:
  name: >-
    ${deal:abyss,cyanotype,delft,dusk,glacier,hokusai,iris,kingfisher,lacquer,lagoon,lapis,oxblood,
    plum,verdigris}
