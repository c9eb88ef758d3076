# A sea chart of colonies. Each line is where life had reached at one moment, so islands ring like agate.
steps: 630
every: 5

system:
  name: microbes
  boundary: periodic    # A world that wraps has no margin, and its print tiles.
  size: [660, 440]      # The picture takes the world's shape.
  founders:
    count: ${integer:75,100}
    spread: 0.8
  body:
    # Slow cells that turn any way make solid, round colonies.
    thrust: 0.01
    agility: 0.5
    bite: 0.2
  medium:
    richness: 40
    patchiness: ${between:0.45,0.7}    # Poor ground stays sea.
    patches: ${between:3,5}
    diffusion: 0.1
  mutation: ${between:0.06,0.14}       # Each wedge of colour is one mutant's descendants.

style:
  name: contour
  ground: ${pick:paper,paper,paper,night}
  field: arrival
  interval: ${between:0.0045,0.006}
  softness: 0.005
  nib: 0.0008
  index: ${integer:4,7}
  # Set these two to 0 for a vector drawing that a pen can plot.
  relief: 0.8
  terraces: 1
  trails: 600000    # Only for style=glow and style=ink.

palette:
  name: ${pick:haeckel,ember,verdigris,cyanotype,cajal,lichen,lacquer,reef,delft,heather,garnet,graphite}
  shift: ${integer:0,4}
