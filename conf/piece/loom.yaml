# Gauze for the pen plotter. Shuttles swing about each other, and the thread they hold is ruled at every moment.
warmup: 200
steps: 800
species: {warp: 8, weft: 8, gold: 8}

vary:
  hanging: >-                     # The drape, and the bare sheet round it. Some run off the edge.
    ${deal:[sash,0.07],[fountain,0.07],[collar,0.07],[wing,0.07],[shell,0.07],[rose,0.05],[feather,0.07],
    [ginkgo,0.07],[bells,0.07],[plume,0.07],[scroll,0.07],[breaker,0.07],[whirl,0.06],[gown,0.07],
    [peony,0.06],[fan,-0.16],[poppy,0.03]}
  # Thin warm lines look brown on a dark sheet, so gel pens are cool ones.
  ink: [paper, '${deal:abyss,aurora,cyanotype,delft,dusk,ember,fern,fuchsia,garnet,glacier,hokusai,iris,kingfisher,lacquer,lagoon,orchid,oxblood,peacock,persimmon,plum,lapis,malachite,sakura,verdigris}']
  gel: [night, '${deal:abyss,aurora,cyanotype,delft,fuchsia,glacier,hokusai,iris,kingfisher,lagoon,lapis,malachite,peacock}']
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
  drape: ${vary.hanging.0}
  border: ${vary.hanging.1}
  ground: ${vary.sheet.0}

palette:
  name: ${vary.sheet.1}
