# A relief map of colonies in a sea of cut paper. Every mountain ridge is a line of descent.
vary:
  land: ${deal:${vary.dragon},${vary.atoll},${vary.horseshoe},${vary.whorl},${vary.cape},${vary.ridge},${vary.isles},${vary.massif}}
  # A figure, its arms and overlap; the most drops, the largest and the hierarchy; the margin, bleed and shift;
  # and the zoom and clear water, which decide whether the coast runs off the sheet.
  dragon: [chain, 1, 0.45, 17, 0.37, 1.1, 0.085, 0.06, 0, 1, 0.045]
  atoll: [wreath, 1, 0.4, 23, 0.4, 1.3, 0.085, 0.02, 0, 1, 0.045]
  horseshoe: [wreath, 1, 0.4, "${integer:12,15}", 0.44, 1, 0.085, 0.03, 0, 1, 0.045]
  whorl: [spiral, 2, 0.4, 25, 0.38, 1.3, 0.085, 0.14, 0, 1, 0.045]
  cape: [lone, 1, 0, 6, 1.25, 2, 0.15, 0.75, 0.36, 1.16, 0]
  ridge: [chain, 1, 0.45, 20, 0.42, 0.9, 0.12, 0.2, 0.02, 1, 0.045]
  isles: [lone, 1, 0, "${integer:7,11}", 0.72, 0.9, 0.085, 0.14, 0.17, 1, 0.045]
  massif: [lone, 1, 0, 5, 1.05, 2, 0.07, 0.2, 0.08, 1, 0.045]
  # A scheme of colour, and a palette that suits it.
  look: ${deal:[ocean,hokusai],[ocean,lagoon],[ocean,kingfisher],[ocean,flamingo],[ocean,verdigris],[ember,dusk],[ember,sumi],[ember,lichen],[ember,lapis],[ember,plum],[frost,glacier],[atlas,kingfisher],[plaster,cyanotype],[plaster,peacock],[gilt,reef],[gilt,haeckel],[atlas,ukiyo],[atlas,hokusai],[chart,cyanotype],[chart,kingfisher],[gilt,persimmon],[frost,kingfisher]}

steps: 2600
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
    margin: ${vary.land.6}
    bleed: ${vary.land.7}
    shift: ${vary.land.8}
    gap: 0.03
    stray: 0.03         # Islets keep close to the land, and leave open water.
    smallest: 0.07
    ragged: 0.115
  founders:
    count: 200
    sowing: ring
    spread: 0.02
    apart: ${between:0.8,1.05}         # A few families settle all the land, so their ranges are long.
    # Feed, swim, divide if fat, repeat. On poor ground that makes branches.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]
    conserved: true
  body: {thrust: 0.02, agility: 0.5, spores: 0.002}
  medium: {richness: 19, grain: 3, patchiness: 0.15, patches: 3, rim: 0.01, regrowth: 0, recorded: 60}

style:
  name: relief
  scheme: ${vary.look.0}
  land: ${between:0.25,0.33}
  margin: ${vary.land.10}
  sheets: ${integer:9,14}

view:
  margin: 0
  zoom: ${vary.land.9}

palette:
  name: ${vary.look.1}
