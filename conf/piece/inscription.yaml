# Your words take root. Try text="two/lines", or mask=IMAGE for any shape.
text: LIFE
steps: 80
species: {pith: 4000, bark: 4000, root: 3000, hair: 2000}

system:
  size: [2, 1]
  core: ${between:0.08,0.16}
  friction: 0.1
  pace: ${between:0.00075,0.00095}  # Pace times steps is how far the letters grow. More is less legible.

rules:
  name: reciprocal
  radius: ${between:0.085,0.11}     # About the width of a letter's stem.
  radius_spread: 0.2
  spread: 0.5
  reciprocity: 0.5
  bias: -0.1
  cohesion: -0.15
  matrix:                         # Pith gathers into a spine, and the rest are combed out from it.
    pith: {pith: 0.5, bark: 0, root: 0, hair: 0}
    bark: {pith: 0.15}
    hair: {pith: -0.5}

start: {radius: 0.8, evenness: 1, layering: 0}

style:
  name: ${pick:ink,ink,glow}
  fade: 0                         # The letters are the start, so the start must show.
  dwell: 0.8

palette:
  name: ${pick:haeckel,ember,lacquer,verdigris,peacock,garnet,delft,lichen,cajal}
