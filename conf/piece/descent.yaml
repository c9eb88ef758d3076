# The family tree of a colony whose food keeps growing. Every fork is a birth, and every twig a last child.
steps: 6000
every: 50                      # Descent needs every birth, but few frames.

vary:
  # Manners of growth. A pick can choose between whole groups of values, which may hold draws themselves.
  oak:       {opening: 0.6, stature: 1.1, stalk: 0.5, parting: 1.3, gnarl: 1.3,
              fronds: 0.08, droop: 0, wind: 0, twist: 0}
  willow:    {opening: 0.46, stature: 1.2, stalk: 0.65, parting: 1.1, gnarl: 1,
              fronds: 0.75, droop: 5, wind: "${between:-1.2,1.2}", twist: 0}
  windswept: {opening: 0.52, stature: 1.2, stalk: 0.5, parting: 1.4, gnarl: 1.3,
              fronds: 0.4, droop: 0.3, wind: "${pick:-4,4}", twist: 0}
  sea_fan:   {opening: 0.5, stature: 1.5, stalk: 0.15, parting: 0.9, gnarl: 0.6,
              fronds: 0.13, droop: -0.6, wind: 0, twist: 0}
  whorl:     {opening: 1, stature: 1, stalk: 0, parting: 1.2, gnarl: 0.5,
              fronds: 0.2, droop: 0, wind: 0, twist: "${pick:-1.6,1.1}"}
  pine:      {opening: 0.52, stature: 1, stalk: 0.5, parting: 2, gnarl: 1.8,
              fronds: 0.1, droop: -1, wind: "${between:-1,1}", twist: 0}
  flame:     {opening: 0.6, stature: 0.9, stalk: 0.3, parting: 1.1, gnarl: 1,
              fronds: 0.5, droop: -3.5, wind: 0, twist: 0}
  habit: ${pick:${vary.oak},${vary.willow},${vary.windswept},${vary.sea_fan},${vary.whorl},${vary.pine},${vary.flame}}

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
  trunk: 0.046
  buds: ${between:0.0008,0.0018}
  ground: ${pick:paper,paper,night}
  habit:    # Key by key, so that the command line can change one.
    opening: ${vary.habit.opening}
    stature: ${vary.habit.stature}
    stalk: ${vary.habit.stalk}
    parting: ${vary.habit.parting}
    gnarl: ${vary.habit.gnarl}
    fronds: ${vary.habit.fronds}
    droop: ${vary.habit.droop}
    wind: ${vary.habit.wind}
    twist: ${vary.habit.twist}

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,cajal,lichen,lacquer,reef,delft,peacock,garnet,orchid,cyanotype}
