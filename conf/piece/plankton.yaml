# A lithograph of medusae. Its arms decide each animal's kind, and it trails along the path that it swam.
steps: 480
every: 6

vary:
  nettle:  [eat, eat, eat, reproduce]
  moon:    [eat, eat, damage, reproduce]
  mane:    [eat, eat, damage, damage]
  lantern: [damage, damage, reproduce, reproduce]
  arms: ${deal:${.nettle},${.nettle},${.moon},${.moon},${.mane},${.mane},${.mane},${.lantern},${.nettle}}
  close: {leaders: 1, largest: "${between:0.23,0.27}", hierarchy: 1, company: 0}
  one:   {leaders: 1, largest: "${between:0.19,0.21}", hierarchy: 1, company: "${integer:0,5}"}
  few:   {leaders: 2, largest: "${between:0.18,0.2}", hierarchy: 0.7, company: 0}
  shoal: {leaders: "${integer:3,4}", largest: 0.175, hierarchy: 0.6, company: 0}
  # Each print is its water, the palette for its animals, and how much of that they take.
  blue:   {water: {dye: "#123c74", depth: 3.8}, palette: cyanotype, colour: 0.1}
  abyss:  {water: {dye: "${deal:'#0c2a30','#181418'}", depth: 4.5}, palette: "${deal:ember,reef}", colour: 1}
  indigo: {water: {dye: "#141c40", depth: 4.5}, palette: "${deal:dusk,kingfisher}", colour: 1}
  teal:   {water: {dye: "#0b4a50", depth: 4.4}, palette: terracotta, colour: 0.9}
  green:  {water: {dye: "#4f8880", depth: 1.4}, palette: haeckel, colour: 0.9}
  cream:  {water: {dye: "#c9ac78", depth: 0.8}, palette: "${deal:hokusai,oxblood}", colour: 1}
  print: ${deal:${vary.blue},${vary.abyss},${vary.green},${vary.cream},${vary.indigo},${vary.teal}}
  left:   [["${between:200,650}", "${between:400,1600}"]]
  middle: [[800, "${between:400,1600}"]]
  right:  [["${between:950,1400}", "${between:400,1600}"]]

# The world's shape is the picture's. They turn slowly, so they swim in long curves. None is hungry, so the food drifts.
system: {name: creatures, size: [1600, 2000], founders: 900, speed: [5, 8], agility: 0.005, sight: 50,
         maturity: 999, hunger: {birth: 20, burn: 0}, food: {start: 3000, rate: 0}}

events:
  # Custom creatures. They see farthest, so they get the large bodies; the founders are their company.
  - {kind: spawn, step: 1, at: [800, 1000], radius: 600, count: 3000,
     design: {arms: "${vary.arms}", ranges: [200, 255, 220], speed: 9}}
  # Three eddies carry them and the food, whose drift streaks the water.
  - {kind: stir, step: 1, steps: 480, path: "${vary.left}", radius: 750, strength: -0.006}
  - {kind: stir, step: 1, steps: 480, path: "${vary.middle}", radius: 600, strength: "${pick:-0.007,0.007}"}
  - {kind: stir, step: 1, steps: 480, path: "${vary.right}", radius: 750, strength: 0.006}

style:
  name: bodies
  shoal: ${deal:${vary.close},${vary.one},${vary.few},${vary.shoal}}
  water: ${vary.print.water}
  colour: ${vary.print.colour}
  heading: ${deal:0,-30,30,-60,60,-15,160}
  magnify: 1.6

palette: {name: "${vary.print.palette}", shift: 0, paper: "#f3ecdc"}
view: {margin: 0}
