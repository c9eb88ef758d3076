# A sea chart of colonies. Each island is highest where life began, and banded like an agate.
steps: 820
every: 5

vary:
  # The ground and the sea's wash are chosen together: a deep sea, a pale one, or night.
  water: ${pick:[paper,4],[paper,4],[paper,4],[paper,0.1],[night,0.12]}

system:
  name: microbes
  boundary: periodic    # A world that wraps has no margin, and its print tiles.
  size: [810, 540]      # The picture takes the world's shape.
  drops:                # Food lies in drops, and the rest stays sea.
    count: ${integer:14,24}
    largest: ${between:0.66,0.86}
    hierarchy: ${between:0.7,1.3}
    gap: 0.08
    ragged: 0.11
  founders:
    count: 75
    spread: ${between:0.25,0.7}    # Wide sowing gives an island several summits.
    instinct: [20, 20, 20, 20, 1, 20, 20, 20, 30, 32]    # Feed, swim, divide.
  body:
    # Slow cells that turn any way make solid, round colonies.
    thrust: 0.01
    agility: 0.4
    bite: 0.2
  medium:
    richness: 42
    patchiness: 0.25
    patches: ${between:5,8}    # More patches make more bays.
    rim: 0.1
    diffusion: 0.1
    regrowth: 0
  mutation: 0.1

style:
  name: contour
  ground: ${vary.water.0}
  field: arrival
  inks: height
  interval: ${between:0.0034,0.0042}
  softness: 0.0035
  nib: 0.0004
  index: ${integer:4,5}
  ripples: 100
  # Set these two to 0 for a vector drawing that a pen can plot.
  relief: 0.9
  terraces: 1
  sea: ${vary.water.1}
  trails: 600000    # Only for style=glow and style=ink.

palette:
  name: ${pick:haeckel,verdigris,cyanotype,cajal,lacquer,reef,delft,peacock,abyss}
