# The size and kind of a still.
size: 1600
paper: null
orientation: auto
fit: auto
dpi: 300
bleed: 0mm
crop_marks: false
margin: null
border: null
bits: null
transparent: false
draft: false

# One work across several sheets.
panels: 1
gap: 0mm
panel: null

# Its lettering.
caption: null
title: null
artist: null
number: null

# With profile=FILE.
profile_data: null
intent: relative
soft_proof: false
gamut_warning: false
k_only: null

# For plotters and separations.
inks: null
nib: null
coats: null
