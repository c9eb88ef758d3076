# Gauze for the pen plotter. Shuttles swing about each other, and the thread they hold is ruled at every moment.
warmup: 200
steps: 800
species: {warp: 8, weft: 8, gold: 8}

vary:                             # Thin warm lines look brown on a dark sheet, so gel pens are cool ones.
  ink: [paper, '${deal:abyss,aurora,cyanotype,delft,dusk,ember,fuchsia,garnet,glacier,iris,kingfisher,lagoon,orchid,oxblood,peacock,persimmon,plum,lapis,sakura,verdigris}']
  gel: [night, '${deal:abyss,aurora,cyanotype,delft,fuchsia,hokusai,kingfisher,lagoon,lapis,malachite,peacock}']
  sheet: ${deal:${vary.ink},${vary.ink},${vary.ink},${vary.ink},${vary.ink},${vary.gel},${vary.gel}}

system:
  size: [100, 140]                # The sheet's shape. Nothing reaches the walls.
  boundary: bounce
  core: 0.02
  friction: 0                     # They swing for ever.
  pace: null
  force: 0.012

# Everyone attracts everyone, as if by springs. Each species has a beat of its own, so no two pleats are alike.
rules: {name: reciprocal, radius: 4, spread: 0.6, balanced: true, bias: 1}
start: {name: disc, radius: 0.004, speed: 0.06, evenness: 0.5}

style:
  name: gauze
  drape: ${deal:chestnut,fountain,collar,wing,shell,rose,feather,ginkgo,bells,plume,scroll,breaker,gown,peony,sprig,whirl}
  ground: ${vary.sheet.0}

palette:
  name: ${vary.sheet.1}
