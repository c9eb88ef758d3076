# Your words take root. Try text="two/lines", or mask=IMAGE for any shape.
text: LIFE
steps: 90
species: {pith: 4000, bark: 4000, root: 3000, hair: 2000}

system:
  size: [2, 1]
  core: 0.1
  friction: 0.1
  pace: ${between:0.0008,0.0012}  # Pace times steps is how far the letters grow. More is less legible.

rules:
  name: reciprocal
  radius: ${between:0.06,0.1}     # About the width of a letter's stem.
  radius_spread: 0.4
  reciprocity: 0.5
  bias: -0.1
  cohesion: -0.4

start: {radius: 0.8, evenness: 1, layering: 0.25, patches: 4}

style:
  name: ${pick:ink,ink,glow}
  fade: 0                         # The letters are the start, so the start must show.
  dwell: 0.8

palette:
  name: ${pick:haeckel,ember,lacquer,verdigris,peacock,garnet,delft,lichen,cajal}
  shift: ${integer:0,4}
