# A few round colonies of unequal size.
defaults: [_base]
shape: colonies
