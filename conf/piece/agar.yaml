# A Petri dish in which seven strains grow as corals, pinwheels, agates and flowers.
# Give them a person's DNA with eeg=FILE.
vary:
  plate: ${deal:${vary.star},${vary.frost},${vary.fan},${vary.sunrise},${vary.whirl},${vary.comet},${vary.agate},${vary.dahlia},${vary.poppy},${vary.duel},${vary.trio},${vary.geode},${vary.bouquet},${vary.iris}}
  # A figure and its arms; the most drops, the largest and the hierarchy; the bleed and shift; their strains.
  star: [lone, 1, 4, 0.8, 0.8, 0.2, 0.14, [0, 2]]
  frost: [lone, 1, 1, 0.96, 1, 0, 0.03, ["${pick:6,6,5}"]]
  fan: [lone, 1, "${pick:1,4,5}", 1.15, 1, 0.62, 0.36, ["${pick:0,0,6}", 3, 2, 3, 2]]
  sunrise: [lone, 1, 5, "${between:0.9,1.05}", 0.8, 0.62, 0.33, [5, 3, 4, 3, 4]]
  whirl: [lone, 1, 1, 0.96, 1, 0.3, "${between:0,0.14}", [1]]
  comet: [lone, 1, 5, 0.76, 0.6, 0.2, 0.16, [1, "${pick:2,3}"]]
  agate: [lone, 1, 6, "${between:0.56,0.66}", 0.4, 0.06, 0.17, [2, 0, 5, 0, 2, 2]]
  dahlia: [lone, 1, 6, "${between:0.6,0.7}", 0.5, 0.06, 0.15, [3, "${pick:0,1}", 5, 3, 3, 3]]
  poppy: [lone, 1, 7, "${between:0.56,0.66}", 0.5, 0.03, 0.14, [4, 5, 4, 3, 4, 3]]
  duel: [wreath, 2, 2, 0.8, 1, 0.32, 0, [0, "${pick:6,0}"]]
  trio: [wreath, 3, 3, 0.66, 1, 0.3, 0, [0, 6, 0]]
  geode: [none, 1, "${integer:9,20}", "${between:0.48,0.6}", 0.4, 0, 0, [2]]
  bouquet: [none, 1, "${integer:8,14}", 0.54, 0.35, 0, 0, [3, 4, 3, 3]]
  iris: [lone, 1, 14, 0.56, 0.2, 0, "${between:0,0.05}", ["${pick:0,5}", "${pick:2,3}"]]
  # Turn, feed, swim, divide. A turn of 32 is straight on, and any other winds a pinwheel.
  straight: [12, 32, 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  winding: [12, "${pick:27,37}", 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  # Divide only when fat. On poor ground that makes branches.
  thrifty: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]

steps: 3000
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
    swell: 0.4      # Drops spread until they meet, so colonies press each other flat.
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
  medium: ${deal:dark,dark,dark,dark,vivid,vivid,clear}
  table: ${deal:paper,paper,night}
  turn: ${deal:0,1}

view: {margin: 0.045}

palette:
  name: ${deal:abyss,celadon,cyanotype,delft,dusk,flamingo,garnet,glacier,haeckel,hokusai,iznik,kingfisher,lagoon,lapis,malachite,peacock,persimmon,plum,reef,terracotta,ukiyo,verdigris}
