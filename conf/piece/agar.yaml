# A Petri dish. A few founders survive, and their islands grow into fronds, like pressed seaweed.
# Give them a person's DNA with eeg=FILE.
steps: 620
every: 4    # Microbes are slow, so one frame in four is enough.

system:
  name: microbes
  size: [640, 640]
  founders:
    count: ${integer:62,80}    # About one in five founds an island.
    sowing: ${pick:scatter,scatter,scatter,scatter,streak}
    spread: 0.72
  body:
    # Children head off nearly as their parent does, so a lineage grows as a branch.
    agility: ${between:0.05,0.12}
  medium:
    richness: ${between:27,31}    # Poor ground makes thin twigs, and rich ground broad leaves.
    patchiness: 0.15
    rim: 0.3                      # Fronds starve before they reach the glass.
  mutation: ${between:0.15,0.35}  # A mutant's branch can take a new colour.

style:
  name: stain
  ground: ${pick:paper,paper,paper,night}
  rings: ${integer:3,6}
  trails: 400000    # Only for style=glow and style=ink: lives are short, so draw them all.

view:
  margin: 0.06

palette:
  name: ${pick:haeckel,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet}
  shift: ${integer:0,4}
