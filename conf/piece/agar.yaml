# A Petri dish set with drops of food. A colony fills each one with fronds, like pressed seaweed.
# Give them a person's DNA with eeg=FILE.
steps: 1250
every: 5    # Microbes are slow, so one frame in five is enough.

system:
  name: microbes
  size: [720, 720]
  drops:    # One great colony, and ever smaller ones in the room that is left.
    count: ${integer:50,75}
    largest: ${pick:0.47,0.52,0.58,0.62,0.66,0.72}
    gap: 0.009
    hierarchy: ${between:0.15,0.5}
  founders:
    count: 600
    spread: 0.04    # They start in the middle of their drop.
    # Turn, feed, swim, divide: enough to take hold. The rest of each genome is left to chance.
    # A turn of 32 is straight on, and any other winds the colonies into pinwheels.
    instinct: [12, "${pick:32,32,32,26,38}", 20, 1, 20, 20, 1, 20, 20, 20, 20, 30, 40]
  body:
    # Children head off nearly as their parent does, so a lineage grows as a branch.
    agility: ${between:0.06,0.13}
  medium:
    richness: ${between:20,26}    # Poor ground makes thin twigs, and rich ground broad leaves.
    patchiness: 0.1
    rim: 0.08                     # Fronds starve before they reach the edge.
    regrowth: 0
  mutation: ${between:0.1,0.25}   # A mutant's branch can take a new colour.

style:
  name: stain
  ground: ${pick:paper,paper,night}
  inks: colony
  rings: ${integer:1,4}
  wash: 0.5
  veins: 0.00027
  halo: 0
  tidelines: 0
  trails: 400000    # Only for style=glow and style=ink: lives are short, so draw them all.

view:
  margin: 0.05

palette:
  name: ${pick:haeckel,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,abyss,reef,delft,peacock,garnet}
