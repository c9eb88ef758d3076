# Species in concentric shells.
defaults: [_base]
shape: disc
layering: 1
patches: 0
