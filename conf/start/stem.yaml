# A lobed slice with a wavy band of each species. The fewer a species, the farther apart they lie.
defaults: [_base]
shape: stem
lobes: 0.4
patches: 1
