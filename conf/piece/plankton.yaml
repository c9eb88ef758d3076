# A spring lifts a bloom of creatures, eddies part it, and the whole rise is drawn as their wakes.
steps: 330
every: 2

vary:
  # The spring's place and the stem's lean are chosen together, so that the bloom leans into the frame.
  form: ${pick:[450,0.0019],[600,0.001],[750,0],[900,-0.001],[1050,-0.0019]}

system:
  name: creatures
  size: [1500, 2100]           # The world's shape is the picture's.
  founders: 1500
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
      - {at: ["${vary.form.0}", 1915], radius: 70}

# Events move the water. A push from below magnifies the meadow into a fan; stirs bend and curl it.
events:
  - {kind: push, step: 1, steps: 230, radius: 3000, strength: 0.0068, path: [["${vary.form.0}", 2030]]}
  - {kind: push, step: 1, steps: 330, radius: 3000, strength: 0.002, path: [["${vary.form.0}", 2030]]}
  - {kind: stir, step: 1, steps: 150, radius: 900, strength: "${vary.form.1}",
     path: [["${vary.form.0}", 2030]]}
  - {kind: stir, step: 150, steps: 9999, radius: 400, strength: "${between:-0.034,-0.016}",
     path: [["${between:400,520}", "${between:650,1050}"]]}
  - {kind: stir, step: 150, steps: 9999, radius: 400, strength: "${between:0.016,0.034}",
     path: [["${between:980,1100}", "${between:650,1050}"]]}
  - {kind: stir, step: 200, steps: 9999, radius: 480, strength: "${pick:-0.014,0.014}",
     path: [["${between:550,950}", 560]]}

style:
  name: bodies
  ground: ${pick:paper,paper,night}
  specimens: 70                # The rest are seeds at the ends of their wakes.
  largest: 0.19
  hierarchy: 0.47
  wakes: 1.5
  width: 0.0004
  accents: 0.08
  fade: 0.1
  dwell: 0.1
  smoothing: 40

palette: ${pick:haeckel,abyss,ember,verdigris,cajal,lichen,lacquer,reef,delft,peacock,garnet,orchid,heather}

view:
  margin: 0.04
