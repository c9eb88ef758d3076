# A Petri dish of corals, pinwheels, agates or flowers. Each is a strain, shaped by its genes and its food.
# Give them a person's DNA with eeg=FILE.
vary:
  plate: ${deal:${vary.star},${vary.whirl},${vary.dahlia},${vary.poppy},${vary.fan},${vary.plume},${vary.duel},${vary.trio},${vary.frost},${vary.urchins},${vary.geode},${vary.agate},${vary.bouquet},${vary.posy},${vary.oysters}}
  # A figure and its arms; the most drops, the largest and the hierarchy; bleed and shift; strains.
  star: [lone, 1, 1, 0.9, 1, 0.2, 0.03, [0]]
  whirl: [lone, 1, 1, 0.9, 1, 0.2, 0.04, [1]]
  dahlia: [lone, 1, 1, 0.9, 1, 0.2, 0.12, [3]]
  poppy: [lone, 1, 1, 0.9, 1, 0.2, 0.07, [4]]
  fan: [lone, 1, 1, 1.2, 1, 0.62, 0.3, [0]]
  plume: [lone, 1, 1, 1.2, 1, 0.62, 0.26, [1]]
  duel: [wreath, 2, 2, 0.74, 1, 0.24, 0.05, [0, "${pick:6,0}"]]
  trio: [wreath, 3, 3, 0.66, 1, 0.3, 0, [0, 6, 0]]
  frost: [lone, 1, 1, 0.9, 1, 0.3, 0.1, [6]]
  urchins: [none, 1, "${integer:6,9}", 0.54, 0.3, 0, 0, [5]]
  geode: [none, 1, "${integer:14,22}", 0.48, 0.35, 0, 0, [2]]
  agate: [lone, 1, 1, 1.2, 1, 0.62, 0.35, [2]]
  bouquet: [none, 1, "${integer:4,6}", 0.62, 0.4, 0, 0, [3]]
  posy: [none, 1, "${integer:6,10}", 0.56, 0.35, 0, 0, [4]]
  oysters: [wreath, 3, 3, 0.64, 1, 0.14, 0.04, [2]]
  # Turn, feed, swim, divide. A turn of 32 is straight on, and any other winds a pinwheel.
  straight: [12, 32, 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  winding: [12, "${pick:27,37}", 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  # Divide only when fat. On poor ground that makes branches.
  thrifty: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]

steps: 3200
every: 10    # Microbes are slow, so one frame in ten is enough.

system:
  name: microbes
  size: [540, 540]
  strains:    # Numbered from 0. Each has a habit in the style below.
    - {instinct: "${vary.thrifty}", richness: 0.68, agility: 2.5}
    - {instinct: "${vary.winding}", richness: 0.82, agility: 1}
    - {instinct: "${vary.straight}", richness: 1.1, agility: 2}
    - {instinct: "${vary.straight}", richness: 1, agility: 0.8}
    - {instinct: "${vary.winding}", richness: 1.25, agility: 0.8}
    - {instinct: "${vary.straight}", richness: 0.73, agility: 0.5}
    - {instinct: "${vary.thrifty}", richness: 0.64, agility: 1}
  drops:
    figure: ${vary.plate.0}
    arms: ${vary.plate.1}
    count: ${vary.plate.2}
    largest: ${vary.plate.3}
    hierarchy: ${vary.plate.4}
    bleed: ${vary.plate.5}
    shift: ${vary.plate.6}
    sown: ${vary.plate.7}
    swell: 0.6      # Drops spread until they meet, so colonies press each other flat.
    seam: 0.015
    margin: 0.018
    smallest: 0.125
    ragged: 0.02
  # Founders face outward from the middle of their drop. Mutants keep their instinct, so none tears a colony.
  founders: {count: 900, sowing: ring, spread: 0.04, conserved: true}
  body: {agility: 0.12, spores: 0.002}
  medium: {richness: 26, patchiness: 0.03, rim: 0.005, regrowth: 0, recorded: 60}

style:
  name: enamel
  habits: [coral, fern, rings, petals, sectors, fern, fern]
  medium: ${deal:dark,dark,dark,dark,vivid}
  table: ${deal:paper,paper,night}
  turn: ${deal:0,1}

view: {margin: 0.045}

palette:
  name: ${deal:abyss,celadon,cyanotype,delft,dusk,flamingo,garnet,glacier,haeckel,hokusai,iznik,kingfisher,lagoon,lapis,malachite,peacock,persimmon,plum,reef,terracotta,ukiyo,verdigris}
