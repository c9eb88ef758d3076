# A relief map of colonies in a sea of cut paper. Every mountain ridge is a line of descent.
vary:
  land: ${deal:${vary.isles},${vary.massif},${vary.ridge},${vary.isthmus},${vary.straits},${vary.atoll},${vary.crescent},${vary.hook},${vary.whorl},${vary.cape},${vary.twins},${vary.dragon}}
  # A figure, its arms and overlap; the most drops, the largest and the hierarchy; the bleed and shift.
  isles: [none, 1, 0, "${integer:7,16}", 0.62, "${between:0.4,0.9}", 0, 0]
  massif: [lone, 1, 0, "${integer:4,12}", 0.95, "${between:1.2,3}", 0.2, "${between:0.03,0.16}"]
  ridge: [chain, 1, 0.45, 16, 0.48, 1.3, 0.13, 0.02]
  isthmus: [chain, 1, 0.5, 14, 0.58, 1.1, 0.42, 0.03]
  straits: [chain, 2, 0.45, 20, 0.4, 1.3, 0.08, 0.02]
  atoll: [wreath, "${integer:1,3}", 0.4, 24, 0.36, 1, 0.05, 0]
  crescent: [wreath, 1, 0.4, "${integer:6,11}", 0.44, 1, 0.06, 0]
  hook: [spiral, 1, 0.4, 28, 0.42, 1, 0.16, 0]
  whorl: [spiral, 2, 0.4, 28, 0.38, 1, 0.16, 0]
  cape: [lone, 1, 0, 12, 1.1, 1.6, 0.5, 0.29]
  twins: [wreath, 2, 0.3, 6, 0.56, 1, 0.05, 0]
  dragon: [chain, 1, 0.45, 19, 0.4, 1, 0.05, 0]
  # A scheme of colour, and a palette that suits it.
  look: ${deal:[ocean,hokusai],[ocean,lagoon],[ocean,kingfisher],[ocean,flamingo],[ocean,malachite],[ember,dusk],[ember,sumi],[ember,lichen],[ember,lapis],[frost,glacier],[frost,iris],[frost,celadon],[plaster,lapis],[plaster,terracotta],[plaster,peacock],[gilt,haeckel],[gilt,dusk],[gilt,sumi],[atlas,verdigris],[atlas,ukiyo],[chart,cyanotype],[chart,heather],[chart,malachite]}

steps: 2200
every: 20

system:
  name: microbes
  boundary: bounce
  size: [630, 420]      # The picture takes the world's shape.
  drops:                # Food lies in drops, and the rest stays sea.
    figure: ${vary.land.0}
    arms: ${vary.land.1}
    overlap: ${vary.land.2}    # Drops run together into one land.
    count: ${vary.land.3}
    largest: ${vary.land.4}
    hierarchy: ${vary.land.5}
    bleed: ${vary.land.6}
    shift: ${vary.land.7}
    margin: 0.085
    gap: 0.03
    stray: 0.03         # Islets keep close to the land, and leave open water.
    smallest: 0.07
    ragged: 0.115
  founders:
    count: 200
    sowing: ring
    spread: 0.02
    apart: ${between:0.55,1.1}         # A few families settle all the land, so their ranges are long.
    # Feed, swim, divide if fat, repeat. On poor ground that makes branches.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]
    conserved: true
  body: {thrust: 0.02, agility: 0.5, spores: 0.002}
  medium: {richness: 19, grain: 3, patchiness: 0.15, patches: 3, rim: 0.01, regrowth: 0, recorded: 60}

style:
  name: relief
  scheme: ${vary.look.0}
  land: ${between:0.25,0.33}
  sheets: ${integer:9,14}

view:
  margin: 0

palette:
  name: ${vary.look.1}
