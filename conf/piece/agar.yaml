# A culture plate where strains meet: branching swarms feel their way round moulds, fans and streaks of yeast.
# Give them a person's DNA with eeg=FILE.
vary:
  # Programs in the microbes' own code. This one feeds, swims, and divides only when fat, which makes branches.
  thrifty: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]
  # These turn, feed, swim and divide. A turn of 32 is straight on, and any other winds a pinwheel.
  straight: [12, 32, 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  winding: [12, "${pick:27,37}", 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
  # The strain of each drop from the largest down, the last for all the rest; and how near the plate is seen.
  plate: >-
    ${deal:[[0,3],1.35],[[0,0,3],1],[[1,3,5],1],[[2,4,3,4],1],[[4,0,3],1],[[2,5,3],1.5],[[0,2,3],1],[[0,5,3,5],1.5],
    [[4,2,4,3],1],[[2,3],1.35],[[2,0,4,3],1]}

steps: 3600
every: 10    # Microbes are slow, so one frame in ten is enough.

system:
  name: microbes
  size: [540, 540]
  strains:    # Numbered from 0. Each has a habit in the style below.
    - {instinct: "${vary.thrifty}", richness: 0.7, agility: 2.5, swarms: true}      # Coral
    - {instinct: "${vary.winding}", richness: 0.8, agility: 1, swarms: true}        # Plumes
    - {instinct: "${vary.thrifty}", richness: 0.665, agility: 1, swarms: true}      # Frost
    - {instinct: "${vary.straight}", richness: 1.1, agility: 1.2, swarms: false}    # Mould
    - {instinct: "${vary.winding}", richness: 1.25, agility: 0.8, swarms: false}    # A fan
    - {instinct: "${vary.winding}", richness: 0.95, agility: 1.3, swarms: false}    # Down
  drops:
    sown: ${vary.plate.0}
    figure: lone
    shift: ${between:0.1,0.25}
    bleed: 0.3
    count: ${deal:4,5,6,7,9}
    largest: ${between:0.46,0.6}
    hierarchy: ${between:0.8,1.2}
    smallest: 0.03
    gap: 0.01
    stray: 0.07     # Small drops gather round great ones.
    streak: ${deal:0,0,0,0,0,320}
    seam: 0.019     # No strain can cross this much bare glass.
    zone: 0.05
    margin: 0.012
    ragged: 0.02
  # Founders face outward from the middle of their drop. Mutants keep their instinct, so none tears a colony.
  founders: {count: 1200, sowing: ring, spread: 0.04, conserved: true}
  body: {agility: 0.12, spores: 0.002}
  medium: {richness: 26, grain: 3, patchiness: 0.03, rim: 0.005, regrowth: 0, recorded: 60}

style:
  name: enamel
  habits: [coral, fern, fern, mould, fan, down]
  medium: ${deal:dark,dark,dark,dark,wine,amber,clear}
  table: ${deal:paper,paper,night}
  closeness: ${vary.plate.1}

view: {margin: 0.045}

palette:
  name: ${deal:cyanotype,delft,haeckel,hokusai,kingfisher,lagoon,peacock,reef,garnet,ukiyo,verdigris}
