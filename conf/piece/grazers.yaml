# Creatures as themselves: after a dozen generations in a slow gyre they graze, court, are born and are hunted.
warmup: 2400
steps: 600
every: 3
system:
  name: creatures
  size: [600, 600]
  founders: 60
  mutation: 0.8          # At 0, two or three body plans take over.
  food: {start: 300, rate: 0.8, most: 2000, meadows: [{at: [300, 300], radius: 295}]}
  hunger: {birth: 5, burn: 0.06, sated: 5, courting: 5, parting: 2, child: 2.5}
  lifespan: 900
  speed: [1, 1.6]
  reach: 10
events:
  - {kind: stir, step: 1, steps: 99999, path: [[300, 300]], radius: 480, strength: "${pick:-0.011,0.011}"}
  - {kind: set, step: 2850, key: system.food.rate, value: 10}             # Near the end, food blooms,
  - {kind: spawn, step: 2955, at: [300, 300], radius: 250, count: 4,      # and hunters come.
     design: {arms: [damage, damage, damage, damage], ranges: [255, 0, 0], speed: 1.2, evilness: 9}}
style: {name: arms, ground: "${deal:paper,paper,night}"}
palette: ${deal:iznik,verdigris,hokusai,kingfisher,cajal,delft,celadon}
view: {margin: 0.03}
controls: [system.food.rate, system.mutation, system.lifespan, system.hunger.burn]
traits: {Name: {of: name}, Generations: {of: generations}, Palette: '${palette.name}',
  Body plans: {of: genomes, bands: [Few, 7, Several, 10, Many]}}
