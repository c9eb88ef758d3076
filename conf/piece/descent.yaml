# The family tree of a colony whose food keeps growing, pressed like a seaweed. Time runs to the right.
steps: 7000
every: 50                      # Descent needs every birth, but few frames.

system:
  name: creatures
  size: [900, 560]             # Make it taller than wide, and the tree stands up.
  founders: 60
  lifespan: ${integer:450,650} # Short lives make short twigs.
  maturity: 80
  drift: 0.04                  # How fast a family's colour wanders along the palette.
  food: {start: 500, rate: 2.5}

# A `set` event changes a parameter in mid-run. Each better season opens the tree further.
events:
  - {kind: set, step: "${integer:800,1600}", key: system.food.rate, value: 5}
  - {kind: set, step: "${integer:2200,3200}", key: system.food.rate, value: 9}
  - {kind: set, step: "${integer:3800,5000}", key: system.food.rate, value: 15}

style:
  name: lineage
  ground: ${pick:paper,paper,night}
  threads: 14000
  width: 0.0003
  spread: ${between:0.65,0.9}
  meander: ${between:0.2,0.45}
  curl: ${between:0.6,1.1}

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,cajal,lichen,lacquer,reef,delft,peacock,garnet,orchid,heather,aurora}
  shift: ${integer:0,4}
