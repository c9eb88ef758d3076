# The size and kind of a still.
size: 1600
paper: null
orientation: auto
dpi: 300
bleed: 0mm
bits: null
