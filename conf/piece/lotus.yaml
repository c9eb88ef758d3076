# Flowers in the round. A dome of particles bursts in 3D, and each trail is a stamen or the rib of a petal.
steps: 100

vary:
  # Stamens and petals; then the forces: early lift, late lift, a pull inward and a twist;
  # then a petal's width, point, cup and ruffle; inner length, tiers and stamens' length; the tilt; and the bouquet.
  lotus:    [170, 24,   2e-5, 14e-5, 2e-4, 0,       0.6, 0.65, 1, 0.25,    0.85, 0.55, 0.27, 34, "${vary.far}"]
  dahlia:   [0, 200,    -1e-5, 3e-5, 0, 0,          0.32, 0.7, 1.5, 0.15,  0.22, 0.35, 0.1, 48, "${vary.near}"]
  spider:   [0, 320,    -1e-5, 2e-5, 11e-4, 5e-4,   0.045, 0.3, 1.8, 0,    0.22, 0.35, 0.1, 42, "${vary.near}"]
  incurve:  [0, 260,    -3e-5, 10e-5, 10e-4, 2e-4,  0.14, 0.4, 1.1, 0.3,   0.4, 0.6, 0.1, 34, "${vary.near}"]
  zinnia:   [120, 84,   1e-5, -1e-5, 0, 0,          0.36, 0.25, 0.5, 0.4,  0.42, 0.5, 0.17, 52, "${vary.far}"]
  poppy:    [300, 7,    5e-5, 4e-5, 0, 0,           1.05, 0, 0.45, 1.5,    0.95, 0.15, 0.22, 48, "${vary.far}"]
  pompon:   [0, 300,    -2e-5, 1e-5, 0, 0,          0.26, 0.35, 1.9, 0.1,  0.42, 0.25, 0.1, 44, "${vary.near}"]
  cone:     [500, 21,   4e-5, -7e-5, 0, 0,          0.24, 0.4, -0.6, 0.5,  1, 0.05, 0.26, 26, "${vary.far}"]
  protea:   [199, 64,   6e-5, 10e-5, 0, 0,          0.24, 0.9, 0.5, 0.1,   1.3, 0.7, 1, 24, "${vary.far}"]
  camellia: [0, 96,     0, 1e-5, 0, 0,              0.7, 0.15, 0.6, 0.2,   0.18, 0.7, 0.1, 52, "${vary.near}"]
  daisy:    [600, 55,   4e-5, 0, 0, 2e-4,           0.15, 0.4, 0.3, 0.6,   0.75, 0.25, 0.2, 46, "${vary.far}"]
  pinwheel: [0, 110,    0, 6e-5, 2e-4, 12e-4,       0.32, 0.8, 0.9, 0.4,   0.3, 0.4, 0.1, 56, "${vary.near}"]
  nymphaea: [190, 52,   3e-5, 5e-5, 0, 0,           0.27, 0.9, 0.9, 0.15,  0.7, 0.5, 0.27, 44, "${vary.far}"]
  magnolia: [150, 12,   4e-5, 14e-5, 1e-4, 0,       0.62, 0.3, 0.8, 0.6,   0.95, 0.3, 0.3, 42, "${vary.far}"]
  cactus:   [0, 190,    -1e-5, 4e-5, 0, -3e-4,      0.13, 1, -1.6, 0.5,    0.25, 0.3, 0.1, 44, "${vary.near}"]
  aster:    [320, 130,  2e-5, 3e-5, 0, 3e-4,        0.11, 0.6, 0.8, 0.4,   0.6, 0.45, 0.2, 48, "${vary.far}"]
  kind: ${deal:${vary.lotus},${vary.dahlia},${vary.spider},${vary.incurve},${vary.zinnia},${vary.poppy},${vary.pompon},${vary.cone},${vary.protea},${vary.camellia},${vary.daisy},${vary.pinwheel},${vary.nymphaea},${vary.magnolia},${vary.cactus},${vary.aster}}
  # How many flowers and buds there are, and how wide they spread. Only the intricate kinds are seen close.
  near: ${deal:[1,0,1.6],[2,0,1.5],[2,1,0.92],[3,0,0.92],[3,1,0.92],[4,0,0.92]}
  far: ${deal:[2,1,0.92],[3,0,0.9],[3,1,0.92],[4,0,0.92],[5,0,0.92],[5,1,0.92],[7,0,0.92]}
  # The ground, and where the colour lies on a petal.
  look: ${deal:[paper,dawn],[paper,velvet],[paper,flame],[paper,eye],[night,blush],[night,picotee],[night,flame],[night,velvet],[night,dawn],[night,eye],[night,snow]}

species: {stamen: "${vary.kind.0}", petal: "${vary.kind.1}"}
start: {name: dome, radius: 0.02, speed: "${between:0.00005,0.00016}"}
rules: {name: reciprocal, radius: 1, spread: 0.1, bias: -1}   # Everyone repels everyone.

system:
  size: [1, 1, 1]                 # A third size makes the world 3D.
  law: constant
  friction: 0.05
  pace: ${between:0.0018,0.0022}
  gravity: [0, 0, "${vary.kind.2}"]

events:                           # An event can turn any dial midway. These curl the petals.
  - {kind: set, step: 45, key: system.gravity, value: [0, 0, "${vary.kind.3}"]}
  - {kind: pull, step: 55, steps: 45, path: [[0.5, 0.5]], radius: 2, strength: "${vary.kind.4}"}
  - {kind: stir, step: 40, steps: 60, path: [[0.5, 0.5]], radius: 2, strength: "${vary.kind.5}"}

style:
  name: petals
  ground: ${vary.look.0}
  petal: {width: "${vary.kind.6}", point: "${vary.kind.7}", cup: "${vary.kind.8}", ruffle: "${vary.kind.9}"}
  inner: ${vary.kind.10}
  tiers: ${vary.kind.11}
  stamens: ${vary.kind.12}
  tilt: ${vary.kind.13}
  marking: ${vary.look.1}
  flowers: ${vary.kind.14.0}
  buds: ${vary.kind.14.1}
  spread: ${vary.kind.14.2}
  leaf: {width: "${pick:0.2,0.28,0.38,0.5}", ruffle: "${between:0.6,2}"}
  leaves: 3
  sprays: ${integer:4,6}
  spray: {width: "${deal:0.11,0.16,0.22,0.3}", point: "${between:0.3,1}"}

palette:
  name: ${deal:aurora,cyanotype,dusk,glacier,flamingo,fuchsia,garnet,heather,hokusai,iris,lacquer,delft,lapis,reef,orchid,peacock,plum,poppy,sakura,lagoon}
  shift: 1                        # Which colour leads.

view: {yaw: 0, pitch: 0}
