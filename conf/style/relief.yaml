# An engraved sea chart, whose valleys and fjords are lines of descent.
name: relief
scheme: washed
scale: 1
fjords: 2
land: 0.4
ripples: 18
rhumbs: 32
nib: 0.0003
