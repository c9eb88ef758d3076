# A sea chart of colonies. Each island rises toward the places where life began, banded like an agate.
vary:
  # A figure, its arms and overlap; the most drops, the largest and the hierarchy.
  land: ${pick:${vary.isles},${vary.skerries},${vary.ridge},${vary.arc},${vary.straits},${vary.atoll}}
  isles: [none, 1, 0, 8, 0.66, 0.8]
  skerries: [none, 1, 0, 16, 0.52, 0.6]
  ridge: [chain, 1, 0.35, 13, 0.48, 0.9]
  arc: [chain, 1, 0.12, 11, 0.42, 0.7]
  straits: [wreath, 2, 0.15, 17, 0.38, 0.8]
  atoll: [wreath, 1, 0.25, 18, 0.38, 0.3]

steps: 900
every: 8

system:
  name: microbes
  boundary: periodic    # A world that wraps has no margin, and its print tiles.
  size: [810, 540]      # The picture takes the world's shape.
  drops:                # Food lies in drops, and the rest stays sea.
    figure: ${vary.land.0}
    arms: ${vary.land.1}
    overlap: ${vary.land.2}    # Drops run together into a range, with a summit for each.
    count: ${vary.land.3}
    largest: ${vary.land.4}
    hierarchy: ${vary.land.5}
    gap: 0.05
    smallest: 0.07
    margin: 0.095
    ragged: 0.062
  founders:
    count: 300
    sowing: ring
    spread: 0.05
    # Feed, swim, divide if fat, repeat.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 44, 16, 13, 1, 30, 32, 59, 1]
    conserved: true
  body:
    # Slow cells that turn any way make solid, round colonies.
    thrust: 0.01
    agility: 0.4
    bite: 0.2
  medium:
    richness: 42
    patchiness: 0.25
    patches: ${between:3.5,5.5}    # More patches make more bays.
    rim: 0.05
    diffusion: 0.1
    regrowth: 0.0011    # Enough for life to go on after the first feast.
  mutation: 0.1

style:
  name: contour
  ground: paper
  field: arrival
  inks: height
  interval: ${between:0.0025,0.0036}
  softness: 0.0045
  nib: 0.0004
  index: 3
  ripples: 100
  # Set relief and terraces to 0 for a vector drawing that a pen can plot.
  relief: 0.9
  terraces: 1
  sea: ${pick:4,4,4,0.1}    # Deep water with pale lines, or pale water with dark ones.
  trails: 600000    # Only for style=glow and style=ink.

palette:
  name: ${pick:peacock,cyanotype,delft,abyss,aurora,reef,verdigris,peacock,cyanotype,orchid}
  shift: ${pick:0,0,2,2,3}    # The first colour after the darkest has most of the land.
