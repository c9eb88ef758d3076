# An engraved sea chart. Microbes land on the coast and eat their way inland.
# Their lines of descent are its valleys and fjords.
vary:
  # How closely it is seen. A small world is drawn large.
  near: {world: [330, 220], scale: 1.7, founders: 20}
  middle: {world: [480, 320], scale: 1.15, founders: 36}
  far: {world: [600, 400], scale: 0.8, founders: 90}
  # How the land lies. Drops that overlap run together, and the others are islands.
  coast: {figure: lone, largest: 1.05, overlap: 0, shift: 0.25, bleed: 0.6, seen: "${vary.middle}"}
  island: {figure: lone, largest: 0.78, overlap: 0, shift: 0.13, bleed: 0.05, seen: "${vary.middle}"}
  isthmus: {figure: chain, largest: 0.55, overlap: 0.4, shift: 0.03, bleed: 0.03, seen: "${vary.near}"}
  arc: {figure: chain, largest: 0.46, overlap: 0, shift: 0.02, bleed: 0.03, seen: "${vary.far}"}
  atoll: {figure: wreath, largest: 0.5, overlap: 0, shift: 0.02, bleed: 0.02, seen: "${vary.far}"}
  land: ${deal:${vary.coast},${vary.island},${vary.isthmus},${vary.arc},${vary.atoll}}

steps: 2600
every: 20

system:
  name: microbes
  boundary: bounce
  size: ${vary.land.seen.world}  # The picture takes the world's shape.
  drops:                       # Food lies in drops, and the rest stays sea.
    figure: ${vary.land.figure}
    largest: ${vary.land.largest}
    shift: ${vary.land.shift}
    bleed: ${vary.land.bleed}
    overlap: ${vary.land.overlap}
    count: ${integer:14,26}
    hierarchy: ${between:1.3,2}
    smallest: 0.05
    margin: 0.07
    gap: 0.05
    stray: 0.06                # Islets keep close together, and leave open water.
    ragged: 0.13
  founders:
    count: ${vary.land.seen.founders}
    sowing: shore
    # Feed, swim, divide if fat, repeat. On poor ground that makes branches.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]
    conserved: true
  body: {thrust: 0.02, agility: 0.5, spores: 0.002}
  medium: {richness: 20.5, grain: 3, patchiness: 0.17, rim: 0.01, regrowth: 0, recorded: 90}

style:
  name: relief
  scheme: ${deal:coloured,coloured,indigo,washed,deep,deep}
  scale: ${vary.land.seen.scale}
  fjords: ${between:1,3}
  rhumbs: ${deal:0,32,32,32}

view: {margin: 0.05}
palette: {name: "${deal:cyanotype,haeckel,hokusai,cyanotype,kingfisher,lagoon,verdigris}"}
