# A scalloped disc with patches of each species.
defaults: [_base]
shape: disc
lobes: 0.45
evenness: 1
layering: 1
patches: 2.5
