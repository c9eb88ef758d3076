# One arm of two turns, or a share of that for each fold.
defaults: [_base]
shape: spiral
