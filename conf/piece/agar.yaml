# A Petri dish set with drops of food. A colony fills each one with fronds, like pressed seaweed.
# Give them a person's DNA with eeg=FILE.
vary:
  # A figure, its arms and overlap; the most drops, the largest, gap and hierarchy; steps to fill the largest.
  plate: ${pick:${vary.foam},${vary.giants},${vary.moons},${vary.nautilus},${vary.whirl},${vary.crescent},${vary.garland},${vary.window},${vary.streak}}
  foam: [none, 1, 0, 22, 0.44, -0.04, 0.25, 580]
  giants: [none, 1, 0, 16, 0.6, -0.06, 0.15, 785]
  moons: [none, 1, 0, 24, 0.62, 0.012, 0.4, 870]
  nautilus: [spiral, 1, 0.2, 22, 0.36, 0.025, 0.4, 505]
  whirl: [spiral, "${integer:2,3}", 0.2, 30, 0.32, 0.025, 0, 450]
  crescent: [wreath, 1, 0.2, 20, 0.42, 0.02, 0, 590]
  garland: [wreath, "${integer:2,5}", 0.15, 36, 0.34, 0.02, 0, 480]
  window: [rings, 2, 0.15, 60, 0.44, 0.014, 0, 620]
  streak: [chain, 1, 0.25, 19, 0.38, 0.02, 0, 530]

steps: ${vary.plate.7}
every: 5    # Microbes are slow, so one frame in five is enough.

system:
  name: microbes
  size: [720, 720]
  drops:
    figure: ${vary.plate.0}
    arms: ${vary.plate.1}
    overlap: ${vary.plate.2}
    count: ${vary.plate.3}
    largest: ${vary.plate.4}
    gap: ${vary.plate.5}
    hierarchy: ${vary.plate.6}
    smallest: 0.07
    seam: 0.011    # Colonies that meet press each other flat.
    margin: 0.02
    ragged: 0.014
  founders:
    count: 900
    sowing: ring    # They face outward from the middle of their drop.
    spread: 0.045
    # Turn, feed, swim, divide, repeat. A turn of 32 is straight on, and any other winds a pinwheel.
    instinct: [12, "${pick:32,32,32,30,34}", 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40, 59, 1]
    conserved: true    # Mutants keep that instinct, so none outruns the rest and tears a colony.
  body:
    # Children head off nearly as their parent does, so a lineage grows as a branch.
    agility: ${between:0.1,0.14}
  medium:
    richness: ${between:25,27}    # Poor ground makes thin twigs, and rich ground broad leaves.
    patchiness: 0.05
    rim: 0.04
    regrowth: 0
  mutation: ${between:0.05,0.3}   # A mutant's branch can take a new colour.

style:
  name: stain
  ground: ${pick:paper,paper,night}
  inks: colony
  rings: ${integer:1,4}
  wash: 0.5
  veins: 0.00027
  cells: 0
  halo: 0
  tidelines: 0
  trails: 400000    # Only for style=glow and style=ink: lives are short, so draw them all.

view:
  margin: 0.05

palette:
  name: ${pick:haeckel,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,abyss,reef,delft,peacock,garnet}
