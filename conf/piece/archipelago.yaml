# A sea chart of colonies. Each island is highest where life began, and banded like an agate.
steps: 820
every: 5

system:
  name: microbes
  boundary: periodic    # A world that wraps has no margin, and its print tiles.
  size: [810, 540]      # The picture takes the world's shape.
  drops:                # Food lies in drops, and the rest stays sea.
    count: ${integer:18,30}
    largest: ${between:0.72,0.88}
    hierarchy: ${between:0.75,1.2}
    gap: 0.09
    ragged: 0.1
  founders:
    count: 75
    spread: ${between:0.3,0.65}    # Wide sowing gives an island several summits.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 30, 32]    # Feed, swim, divide.
  body:
    # Slow cells that turn any way make solid, round colonies.
    thrust: 0.01
    agility: 0.4
    bite: 0.2
  medium:
    richness: 42
    patchiness: 0.25
    patches: ${between:6,9}    # More patches make more bays.
    rim: 0.1
    diffusion: 0.1
    regrowth: 0
  mutation: 0.1

style:
  name: contour
  ground: paper
  field: arrival
  inks: height
  interval: ${between:0.0028,0.0034}
  softness: 0.0035
  nib: 0.0004
  index: ${integer:3,4}
  ripples: 100
  # Set relief and terraces to 0 for a vector drawing that a pen can plot.
  relief: 0.9
  terraces: 1
  sea: ${pick:4,4,4,0.1}    # Deep water with pale lines, or pale water with dark ones.
  trails: 600000    # Only for style=glow and style=ink.

palette:
  name: ${pick:verdigris,peacock,cyanotype,haeckel,delft,peacock,cyanotype}
  shift: ${pick:0,0,2}    # The first colour after the darkest has most of the land.
