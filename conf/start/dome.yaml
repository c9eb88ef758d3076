# A flower's head, with the species in rings from its crown to its rim.
defaults: [_base]
shape: dome
evenness: 1
layering: 1
