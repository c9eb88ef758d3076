# A Petri dish in which seven strains grow as corals, pinwheels, agates and flowers.
# Give them a person's DNA with eeg=FILE.
vary:
  plate: ${deal:${vary.star},${vary.fan},${vary.whirl},${vary.eclipse},${vary.agate},${vary.dahlia},${vary.twins},${vary.grove},${vary.posy},${vary.reef},${vary.pebbles},${vary.clover},${vary.window}}
  # A figure, its arms and overlap; the most drops, the largest and the hierarchy; the bleed and shift;
  # and the strains that the drops get in turn.
  star: [lone, 1, 0, 30, 0.9, 2.2, 0.04, 0.04, ["${pick:0,6}", 2, 3, 2, 3]]
  fan: [lone, 1, 0, 24, "${between:1.1,1.45}", 1.4, 0.62, 0.38, ["${pick:0,6,5,1}", 3, 2, 4, 2]]
  whirl: [lone, 1, 0, 30, "${between:0.8,1}", 2, 0.2, "${between:0.04,0.16}", [1, 2, 3]]
  eclipse: [lone, 1, 0, 36, "${between:0.62,0.78}", 0.8, 0.03, 0.11, [5, "${pick:3,2,0}", 2, 4, 3]]
  agate: [lone, 1, 0, 36, "${between:0.5,0.68}", 0.4, 0.03, 0.14, [2, "${pick:0,1}", 5, 0, 1, 3]]
  dahlia: [lone, 1, 0, 36, "${between:0.6,0.8}", 0.5, 0.22, 0.18, [3, "${pick:0,1}", 0, 2, 5, 4]]
  twins: [wreath, 2, 0.15, 16, "${between:0.95,1.05}", 1.2, 0.36, 0, [0, "${pick:6,5,1}", 3, 2, 2, 3]]
  grove: [wreath, 3, 0.15, 16, 0.8, 1.2, 0.4, 0, [6, 0, "${pick:0,5}", 3, 2, 2]]
  posy: [none, 1, 0, 40, "${between:0.42,0.56}", 0.2, 0, 0, ["${pick:3,4}", 5, 1, 3, 0, 2]]
  reef: [none, 1, 0, 40, "${between:0.5,0.7}", 0.2, 0, 0, [0, "${pick:6,3}", 1, 0, 2, 5]]
  pebbles: [none, 1, 0, 50, "${between:0.4,0.58}", 0.25, 0, 0, [2, "${pick:2,4,0}", 2, 3, 2, 4]]
  clover: [wreath, "${integer:2,3}", 0.12, 24, 0.58, 1.2, 0.02, 0, [1, "${pick:1,0}", "${pick:1,5}", 2, 3, 2, 3]]
  window: [rings, 1, 0.3, 30, "${between:0.36,0.6}", 2, 0.15, 0, ["${pick:3,2,1}", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]
  # Turn, feed, swim, divide. A turn of 32 is straight on, and any other winds a pinwheel.
  straight: [12, 32, 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  winding: [12, "${pick:27,37}", 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  # Divide only when fat. On poor ground that makes branches.
  thrifty: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]

steps: 2800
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
    overlap: ${vary.plate.2}
    count: ${vary.plate.3}
    largest: ${vary.plate.4}
    hierarchy: ${vary.plate.5}
    bleed: ${vary.plate.6}
    shift: ${vary.plate.7}
    sown: ${vary.plate.8}
    gap: -0.05
    seam: 0.018    # Colonies that meet press each other flat.
    margin: 0.022
    smallest: 0.025
    ragged: 0.014
  # Founders face outward from the middle of their drop. Mutants keep their instinct, so none tears a colony.
  founders: {count: 900, sowing: ring, spread: 0.04, conserved: true}
  body: {agility: 0.12, spores: 0.002}
  medium: {richness: 26, patchiness: 0.03, rim: 0.02, regrowth: 0, recorded: 60}

style:
  name: enamel
  habits: [coral, fern, rings, petals, sectors, fern, fern]
  medium: ${deal:dark,dark,dark,vivid,vivid,clear,clear}
  table: ${deal:paper,paper,night}
  turn: ${deal:0,1,2}

view: {margin: 0.045}

palette:
  name: ${deal:abyss,celadon,cyanotype,delft,dusk,flamingo,garnet,glacier,haeckel,hokusai,iznik,kingfisher,lagoon,lapis,malachite,peacock,persimmon,plum,reef,rosewood,terracotta,ukiyo,verdigris}
