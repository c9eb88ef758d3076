# Trails of light on a dark ground.
defaults: [_trails]
name: glow
bloom: 0.15
