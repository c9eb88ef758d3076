# A colony's family tree, painted in sumi ink. Every fork is a birth, and the living are the blossom.
steps: 2400
every: 100                     # Descent needs every birth, but few frames.

vary:
  # Where the tree stands. Places run from [0, 0] at the top left to [1, 1]; a larger scale is a nearer view.
  whole:   {root: ["${between:0.3,0.45}", 0.96], crown: [0.5, 0.39], reach: [0.46, 0.3], scale: 1, trunks: 1}
  leaning: {root: ["${between:0.15,0.3}", 1.08], crown: [0.54, 0.36], reach: [0.52, 0.34], scale: 1.4, trunks: 1}
  grove:   {root: [0.5, 1.03], crown: [0.5, 0.28], reach: [0.24, 0.3], scale: 1, trunks: "${integer:3,5}"}
  bough:   {root: [-0.1, "${between:0.6,0.85}"], crown: [0.56, 0.45], reach: [0.47, 0.42], scale: 2.2, trunks: 1}
  hanging: {root: [-0.1, "${between:0.05,0.25}"], crown: [0.54, 0.52], reach: [0.45, 0.42], scale: 3, trunks: 1}
  # What it stands in.
  paper: {dye: "#968c74", depth: 0.3, blush: 1.5, moon: 0}
  mist:  {dye: "${deal:'#48606e','#3f6670'}", depth: 1.3, blush: 0.4, moon: "${deal:0,0.14,0,0.18}"}
  night: {dye: "${deal:'#243a68','#174a54','#3a3450'}", depth: 2.8, blush: 0.35, moon: "${deal:0,0,0.12}"}
  gold:  {dye: null, depth: "${between:0.7,1.4}", blush: 1.2, moon: 0}
  # Each kind of tree, the palette whose second colour it bears, and the airs that set it off.
  plum:    {kind: plum, palette: oxblood, air: "${pick:${vary.paper},${vary.gold}}"}
  snowy:   {kind: plum, palette: flamingo, air: "${vary.night}"}
  cherry:  {kind: cherry, palette: flamingo, air: "${pick:${vary.night},${vary.gold}}"}
  weeping: {kind: weeping, palette: "${pick:sakura,heather}", air: "${pick:${vary.night},${vary.paper}}"}
  maple:   {kind: maple, palette: ember, air: "${pick:${vary.paper},${vary.mist},${vary.gold}}"}
  ginkgo:  {kind: ginkgo, palette: saffron, air: "${pick:${vary.night},${vary.night},${vary.mist}}"}
  pine:    {kind: pine, palette: celadon, air: "${pick:${vary.paper},${vary.gold}}"}
  winter:  {kind: winter, palette: lacquer, air: "${pick:${vary.paper},${vary.mist}}"}
  tree: ${deal:${.plum},${.snowy},${.cherry},${.weeping},${.maple},${.ginkgo},${.pine},${.winter}}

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
  - {kind: set, step: "${integer:500,800}", key: system.food.rate, value: 8}
  - {kind: set, step: "${integer:1200,1500}", key: system.food.rate, value: 110}

style:
  name: lineage
  kind: ${vary.tree.kind}
  air: ${vary.tree.air}
  stand: ${deal:${vary.whole},${vary.leaning},${vary.grove},${vary.bough},${vary.hanging},${vary.whole},${vary.bough}}
  wind: ${deal:0,0,0.15,0.5}
  mirror: ${pick:true,false}

palette: {name: "${vary.tree.palette}", shift: 0, paper: "#f3ecdd"}
