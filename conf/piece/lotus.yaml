# Engraved flowers in the round. A dome of particles bursts in 3D, and each trail is a stamen or the rib of a petal.
steps: 100

vary:
  # Late in the run, `lift` cups a flower and `pull` curls it. `inner` is the length of its least petal.
  lotus:    {stamens: 260, petals: 22, lift: 12e-5, pull: 2e-4, width: 0.62, point: 0.65, inner: 0.85}
  poppy:    {stamens: 460, petals: 11, lift: 6e-5, pull: 0, width: 1.05, point: 0, inner: 0.85}
  peony:    {stamens: 0, petals: 64, lift: 8e-5, pull: 4e-4, width: 0.66, point: 0.1, inner: 0.4}
  dahlia:   {stamens: 0, petals: 130, lift: 2e-5, pull: 0, width: 0.3, point: 0.9, inner: 0.2}
  spider:   {stamens: 0, petals: 170, lift: 4e-5, pull: 13e-4, width: 0.085, point: 0.6, inner: 0.2}
  cereus:   {stamens: 380, petals: 48, lift: 4e-5, pull: 0, width: 0.28, point: 0.9, inner: 0.7}
  anemone:  {stamens: 520, petals: 24, lift: 3e-5, pull: 0, width: 0.7, point: 0.1, inner: 0.65}
  incurve:  {stamens: 0, petals: 150, lift: 9e-5, pull: 9e-4, width: 0.19, point: 0.4, inner: 0.35}
  kind: ${deal:${.lotus},${.poppy},${.peony},${.dahlia},${.spider},${.cereus},${.anemone},${.incurve}}
  look: >-                        # The staging, its ground and its leaves.
    ${deal:[within,night,none],[within,paper,none],[edge,night,none],[pair,paper,pads],[rising,night,none],
    [falling,night,none],[meeting,night,none],[falling,paper,none],[bed,night,none],[pair,night,pads],
    [whole,night,straps],[stand,night,reeds],[profile,night,pads],[whole,paper,pads],[behind,night,pads],
    [bowing,night,straps]}

species: {stamen: "${vary.kind.stamens}", petal: "${vary.kind.petals}"}
start: {name: dome, radius: 0.02, speed: "${between:0.0001,0.0002}"}
rules: {name: reciprocal, radius: 1, spread: 0.1, bias: -1}   # Everyone repels everyone.

system:
  size: [1, 1, 1]                 # A third size makes the world 3D.
  law: constant
  friction: 0.05
  pace: 0.002
  gravity: [0, 0, "${between:0,3e-5}"]

events:                           # An event can turn any dial midway. These bend the trails, and so the petals.
  - {kind: set, step: 45, key: system.gravity, value: ["${between:0,4e-5}", 0, "${vary.kind.lift}"]}
  - {kind: pull, step: 55, steps: 45, path: [[0.5, 0.5]], radius: 2, strength: "${vary.kind.pull}"}
  - {kind: stir, step: 40, steps: 60, path: [[0.5, 0.5]], radius: 2, strength: "${between:-6e-4,6e-4}"}
  - {kind: stir, step: 55, steps: 45, path: [[0.62, 0.42], [0.55, 0.66]], radius: 0.14, strength: 0.0015}

style:
  name: petals
  staging: ${vary.look.0}
  ground: ${vary.look.1}
  leaves: ${vary.look.2}
  petal: {width: "${vary.kind.width}", point: "${vary.kind.point}", ruffle: "${between:0.9,1.4}", cup: 0.9}
  inner: ${vary.kind.inner}
  folded: ${between:0.3,0.55}
  stamens: ${between:0.27,0.34}
  marking: ${deal:heart,tip,flame,velvet,snow,heart,tip}
  sheer: ${between:0.08,0.2}

palette:
  name: ${deal:amber,cyanotype,dusk,garnet,heather,hokusai,iris,lacquer,delft,ember,rosewood,plum,poppy,sakura}
  shift: 1                        # Which colour leads.
view: {yaw: 0, pitch: 0, perspective: 0.15}
