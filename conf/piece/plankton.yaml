# A spring lifts a bloom of creatures, eddies part it, and the whole rise is drawn as their wakes.
steps: 330
every: 2

vary:
  # The spring's place and the stem's lean are chosen together, so that the bloom leans into the frame.
  form: ${pick:[450,0.0019],[600,0.001],[750,0],[900,-0.001],[1050,-0.0019]}

system:
  name: creatures
  size: [1500, 2100]           # The world's shape is the picture's.
  founders: 1200
  speed: [0.05, 0.2]           # Slow swimmers leave silky wakes.
  agility: 0.05
  sight: 30
  reach: 1.5
  maturity: 120
  hunger: {birth: 4, burn: 0.008}
  food:
    start: 500
    rate: 0.5
    meadows:                   # Founders start where the food falls.
      - {at: ["${vary.form.0}", 1915], radius: 68}

# Events move the water. A push from below magnifies the meadow into a fan; stirs bend and curl it.
events:
  - {kind: push, step: 1, steps: 255, radius: 3000, strength: 0.0088, path: [["${vary.form.0}", 2030]]}
  - {kind: stir, step: 1, steps: 150, radius: 900, strength: "${vary.form.1}",
     path: [["${vary.form.0}", 2030]]}
  - {kind: stir, step: 190, steps: 9999, radius: 460, strength: "${between:-0.04,-0.018}",
     path: [["${between:430,520}", "${between:750,1300}"]]}
  - {kind: stir, step: 190, steps: 9999, radius: 460, strength: "${between:0.018,0.04}",
     path: [["${between:980,1070}", "${between:750,1300}"]]}
  - {kind: stir, step: 215, steps: 9999, radius: 480, strength: "${pick:-0.018,0.018}",
     path: [["${between:550,950}", 560]]}

style:
  name: bodies
  ground: ${pick:paper,paper,night}
  specimens: 70                # The rest are seeds at the ends of their wakes.
  largest: 0.18
  hierarchy: 0.5
  wakes: 1.3
  width: 0.0004
  accents: 0.08
  fade: 0.1
  dwell: 0.1
  smoothing: 40

palette: ${pick:haeckel,abyss,ember,verdigris,cajal,lichen,lacquer,reef,delft,peacock,garnet,orchid,heather}

view:
  margin: 0.04
