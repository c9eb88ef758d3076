# Microbes as themselves: most random founders die, the rest spread as islands, and mutants open sectors.
# Give them a person's DNA with eeg=FILE.
steps: 560
every: 4

system:
  name: microbes
  size: [480, 480]
  founders: {count: 64, spread: 0.68}       # Each has 64 random genes. A cross marks each that fails.
  mutation: 0.12                            # At 0 there are no sectors.
  body: {thrust: 0.005, agility: 0.16}      # They hardly swim, so a family stays together.
  costs: {division: 16}
  medium: {richness: 58, patchiness: 0.2, rim: 0.28, grain: 3, regrowth: 0}

style:
  name: sectors
  cover: 0.39                               # The picture is taken when this much of the dish is settled.
  medium: ${deal:4,4,4,0.06}              # How deeply the uneaten nutrient is inked.

palette: ${deal:hokusai,verdigris,lichen,celadon,haeckel,kingfisher,cajal,ukiyo,peacock,persimmon,oxblood}
view: {margin: 0.04}
controls: [system.mutation, system.founders.count, system.medium.richness, system.costs.division]
traits: {Name: {of: name}, Islands: {of: organisms}, Palette: '${palette.name}',
  Mutants: {of: genomes, bands: [Few, 700, Some, 820, Many, 1000, Countless]}}
