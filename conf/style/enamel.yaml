# Colonies in glossy, opaque colour, on a tinted medium in a glass dish.
name: enamel
medium: dark
table: paper
habits: [fern]
turn: 0
nib: 0.0003
