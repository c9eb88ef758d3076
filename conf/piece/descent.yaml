# The family tree of a colony whose food keeps growing. Every fork is a birth, and every twig a last child.
steps: 6000
every: 50                      # Descent needs every birth, but few frames.

vary:
  # Manners of growth. A pick can choose between whole groups of values, which may hold draws themselves.
  oak:    {opening: "${between:0.52,0.64}", stature: "${between:0.85,1.2}", fronds: "${between:0.05,0.16}", droop: 0, wind: 0}
  willow: {opening: 0.46, stature: "${between:1,1.4}", fronds: "${between:0.4,0.6}", droop: 5, wind: "${between:-1.5,1.5}"}
  blown:  {opening: 0.5, stature: 1.15, fronds: "${between:0.25,0.45}", droop: "${between:-0.5,1.2}", wind: "${pick:-4,-3,3,4}"}
  elm:    {opening: "${between:0.36,0.46}", stature: "${between:1.2,1.6}", fronds: 0.15, droop: "${between:-0.6,1.5}", wind: "${between:-1,1}"}
  habit: ${pick:${vary.oak},${vary.willow},${vary.blown},${vary.elm}}
  # Scenes: one tree on a hill, one with deep roots, a pair, and a grove of the largest clans.
  alone:  {trees: 1, depth: 0.28, trunk: 0.036, stalk: "${between:0.3,0.7}", sun: "${pick:0,0.06,0.1}"}
  rooted: {trees: 1, depth: "${between:0.5,0.8}", trunk: 0.03, stalk: "${between:0.3,0.5}", sun: "${pick:0,0,0.08}"}
  pair:   {trees: 2, depth: 0.25, trunk: 0.027, stalk: "${between:0.4,0.8}", sun: "${between:0.05,0.11}"}
  grove:  {trees: 3, depth: 0.18, trunk: 0.021, stalk: "${between:0.6,1.1}", sun: "${between:0.05,0.09}"}
  scene: ${pick:${vary.alone},${vary.rooted},${vary.pair},${vary.grove}}

system:
  name: creatures
  size: [720, 720]             # The picture takes the world's shape.
  founders: 60
  lifespan: ${integer:450,650}
  maturity: 80
  drift: 0.04                  # How fast a family's colour wanders.
  food: {start: 500, rate: 2.5}

# A `set` event changes a parameter in mid-run. Each better season opens the tree further.
events:
  - {kind: set, step: "${integer:800,1400}", key: system.food.rate, value: 6}
  - {kind: set, step: "${integer:1800,2400}", key: system.food.rate, value: 14}
  - {kind: set, step: "${integer:2800,3400}", key: system.food.rate, value: 36}

style:
  name: lineage
  threads: 30000
  trunk: ${vary.scene.trunk}
  buds: ${between:0.0006,0.0012}
  width: 0.00024
  hills: ${between:0.6,1.5}
  inset: ${between:0.045,0.08}
  sun: ${vary.scene.sun}
  ground: ${pick:paper,night}
  habit:    # Key by key, so that the command line can change one.
    opening: ${vary.habit.opening}
    stature: ${vary.habit.stature}
    stalk: ${vary.scene.stalk}
    parting: ${between:0.9,1.5}
    gnarl: ${between:0.7,1.3}
    fronds: ${vary.habit.fronds}
    droop: ${vary.habit.droop}
    wind: ${vary.habit.wind}
  stand:
    trees: ${vary.scene.trees}
    recession: ${between:0.55,0.72}
    spacing: ${pick:-1.3,-1.1,1.1,1.3}
    spread: ${between:0.7,1.05}
    depth: ${vary.scene.depth}

palette:
  name: ${pick:haeckel,abyss,aurora,ember,verdigris,lacquer,reef,delft,peacock,garnet,orchid,cyanotype,lichen,heather}
  shift: ${integer:1,4}        # Which colour leads.
