# A culture plate in body colour: swarms, moulds, fans and beads, on a stained medium.
name: enamel
medium: dark
table: paper
habits: [fern]
closeness: 1
nib: 0.0003
