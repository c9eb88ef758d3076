# An engraved sea chart. Microbes land on the coast and eat their way inland: their lines of descent are its
# valleys and fjords.
vary:
  # A scheme of colour, and a palette that suits it.
  look: ${deal:${vary.pale},${vary.dark}}
  pale: ${deal:[coloured,hokusai],[coloured,haeckel],[indigo,cyanotype],[indigo,haeckel],[gilt,ukiyo]}
  dark: ${deal:[washed,hokusai],[washed,lagoon],[deep,cyanotype],[deep,verdigris],[deep,hokusai]}
  # A small world is drawn large, like a harbour plan.
  near: {world: [330, 220], scale: 1.8, founders: 20}
  far: {world: [510, 340], scale: 1.1, founders: 36}
  chart: ${deal:${vary.near},${vary.far}}
  # How the land lies.
  coast: {figure: lone, largest: 1.05, shift: 0.25, bleed: 0.6}
  island: {figure: lone, largest: 0.85, shift: 0.11, bleed: 0.15}
  arc: {figure: chain, largest: 0.62, shift: 0.03, bleed: 0.25}
  lagoon: {figure: wreath, largest: 0.66, shift: 0.03, bleed: 0.03}
  land: ${deal:${vary.coast},${vary.island},${vary.arc},${vary.lagoon}}

steps: 2600
every: 20

system:
  name: microbes
  boundary: bounce
  size: ${vary.chart.world}    # The picture takes the world's shape.
  drops:                       # Food lies in drops, and the rest stays sea.
    figure: ${vary.land.figure}
    largest: ${vary.land.largest}
    shift: ${vary.land.shift}
    bleed: ${vary.land.bleed}
    overlap: 0.4               # Drops on the figure run together into one land.
    count: ${integer:10,20}
    hierarchy: ${between:1.4,2.2}
    smallest: 0.05
    margin: 0.07
    stray: 0.03                # Islets keep close to it, and leave open water.
    ragged: 0.13
  founders:
    count: ${vary.chart.founders}
    sowing: shore
    # Feed, swim, divide if fat, repeat. On poor ground that makes branches.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]
    conserved: true
  body: {thrust: 0.02, agility: 0.5, spores: 0.002}
  medium: {richness: 20.5, grain: 3, patchiness: 0.17, rim: 0.01, regrowth: 0, recorded: 90}

style:
  name: relief
  scheme: ${vary.look.0}
  scale: ${vary.chart.scale}
  fjords: ${between:1,3}
  rhumbs: ${deal:0,32,32}

view: {margin: 0.05}
palette: {name: "${vary.look.1}"}
