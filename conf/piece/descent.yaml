# A colony's family tree, as a bough on a painted screen. Every fork is a birth, and large families grow long branches.
steps: 4500
every: 50                      # Descent needs every birth, but few frames.

vary:
  far: ${deal:sea,peaks,grass}
  low: ${deal:none,grass,none,peaks}
  # Designs. The boughs pass near these points, and the family tree does the rest.
  rising:  {girth: 0.055, reach: 0.42, scale: 1.15, disc: [0.56, 0.42], radius: 0.33, view: "${vary.low}", horizon: 0.2,
            boughs: [[[-0.08, 0.98], [0.22, 0.72], [0.5, 0.56], [0.84, 0.22]]]}
  hanging: {girth: 0.04, reach: 0.36, scale: 1.15, disc: [0.3, 0.56], radius: 0.2, view: "${vary.far}", horizon: 0.27,
            boughs: [[[-0.08, 0.04], [0.3, 0.18], [0.6, 0.24], [0.86, 0.44]]]}
  ancient: {girth: 0.11, reach: 0.44, scale: 0.95, disc: [0.68, 0.68], radius: 0.15, view: "${vary.far}", horizon: 0.25,
            boughs: [[[0.22, 1.12], [0.12, 0.76], [0.26, 0.44], [0.3, 0.1], [0.2, -0.3]], [[0.26, 0.44], [0.52, 0.26], [0.9, 0.24]]]}
  whole:   {girth: 0.065, reach: 0.28, scale: 0.72, disc: [0.5, 0.46], radius: 0.41, view: "${vary.low}", horizon: 0.2,
            boughs: [[[0.42, 1.08], [0.56, 0.8], [0.44, 0.55], [0.52, 0.34], [0.68, 0.17]], [[0.45, 0.56], [0.3, 0.38], [0.13, 0.34]], [[0.52, 0.7], [0.7, 0.53], [0.88, 0.5]]]}
  fork:    {girth: 0.06, reach: 0.28, scale: 1, disc: [0.66, 0.42], radius: 0.27, view: none, horizon: 0.2,
            boughs: [[[-0.08, 0.96], [0.2, 0.78], [0.5, 0.82], [0.84, 0.78]], [[0.18, 0.8], [0.26, 0.5], [0.2, 0.28], [0.42, 0.12]]]}
  cascade: {girth: 0.055, reach: 0.3, scale: 1, disc: [0.26, 0.26], radius: 0.17, view: "${vary.low}", horizon: 0.2,
            boughs: [[[1.08, 0.06], [0.72, 0.16], [0.58, 0.42], [0.34, 0.58], [0.18, 0.76]], [[0.64, 0.3], [0.78, 0.52], [0.74, 0.76]]]}
  spray:   {girth: 0.03, reach: 0.3, scale: 1.25, disc: [0.8, 0.22], radius: 0.56, view: none, horizon: 0.2,
            boughs: [[[0.1, 1.08], [0.26, 0.7], [0.36, 0.42], [0.6, 0.14]], [[0.26, 0.72], [0.56, 0.58], [0.84, 0.5]]]}
  shore:   {girth: 0.06, reach: 0.34, scale: 0.8, disc: [0.66, 0.68], radius: "${deal:0.22,0.17}", view: "${vary.far}", horizon: 0.2,
            boughs: [[[-0.1, 0.7], [0.14, 0.56], [0.26, 0.34], [0.56, 0.28], [0.86, 0.18]]]}
  arch:    {girth: 0.045, reach: 0.32, scale: 1.05, disc: [0.5, 0.6], radius: 0.15, view: "${vary.far}", horizon: 0.28,
            boughs: [[[-0.08, 0.44], [0.14, 0.28], [0.34, 0.24], [0.52, 0.12]], [[1.08, 0.04], [0.86, 0.2], [0.82, 0.5]]]}
  curtain: {girth: 0.03, reach: 0.24, scale: 1.2, disc: [0.72, 0.66], radius: 0.14, view: "${vary.far}", horizon: 0.2,
            boughs: [[[0.06, -0.1], [0.2, 0.24], [0.16, 0.62]], [[0.4, -0.1], [0.54, 0.16], [0.5, 0.42]], [[1.08, -0.04], [0.84, 0.1], [0.78, 0.28]]]}
  blown:   {girth: 0.07, reach: 0.22, scale: 0.7, disc: [0.2, 0.18], radius: 0.09, view: "${vary.far}", horizon: 0.24,
            boughs: [[[0.14, 1.08], [0.2, 0.76], [0.42, 0.56], [0.56, 0.34], [0.84, 0.24]], [[0.42, 0.56], [0.66, 0.58], [0.88, 0.52]], [[0.28, 0.66], [0.22, 0.5], [0.34, 0.38]]]}
  sweep:   {girth: 0.07, reach: 0.28, scale: 1.05, disc: [0.7, 0.7], radius: 0, view: peaks, horizon: 0.3,
            boughs: [[[-0.1, 0.72], [0.16, 0.48], [0.42, 0.32], [0.86, 0.24]], [[0.16, 0.48], [0.14, 0.26], [0.3, 0.08]]]}
  cliff:   {girth: 0.06, reach: 0.28, scale: 0.8, disc: [0.3, 0.6], radius: 0, view: "${deal:sea,peaks}", horizon: 0.34,
            boughs: [[[1.1, 0.5], [0.86, 0.3], [0.6, 0.26], [0.42, 0.44], [0.14, 0.5]], [[0.8, 0.28], [0.56, 0.1], [0.24, 0.14]]]}
  dawn:    {girth: 0.04, reach: 0.3, scale: 0.9, disc: [0.5, 0.74], radius: 0.4, view: "${deal:sea,peaks}", horizon: 0.2,
            boughs: [[[1.08, 0.24], [0.76, 0.12], [0.44, 0.2], [0.12, 0.14]]]}

system:
  name: creatures
  size: [720, 720]             # The picture takes the world's shape.
  founders: 60
  lifespan: ${integer:450,650}
  maturity: 80
  drift: 0.04                  # How fast a family's colour wanders.
  food: {start: 500, rate: 2.5}

# A `set` event changes a parameter in mid-run. Each better season lets more families branch.
events:
  - {kind: set, step: "${integer:600,1000}", key: system.food.rate, value: 6}
  - {kind: set, step: "${integer:1400,1800}", key: system.food.rate, value: 14}
  - {kind: set, step: "${integer:2200,2600}", key: system.food.rate, value: 36}

style:
  name: lineage
  kind: ${deal:plum,cherry,magnolia,maple,pine,wisteria,persimmon}
  ground: ${deal:paper,gold,dyed,night}
  design: ${deal:${vary.rising},${vary.hanging},${vary.ancient},${vary.whole},${vary.fork},${vary.cascade},${vary.spray},${vary.shore},${vary.arch},${vary.curtain},${vary.blown},${vary.sweep},${vary.cliff},${vary.dawn}}
  mirror: ${pick:true,false}
  sunset: ${deal:true,false}
  dust: ${between:0.5,1}

palette: ${deal:dusk,flamingo,garnet,iznik,kingfisher,lapis,peacock,persimmon,poppy,reef,rosewood,sakura,ukiyo,verdigris,delft,hokusai}
