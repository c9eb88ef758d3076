# Trails of light on a dark ground.
defaults: [_trails]
name: glow
bloom: 0.15
skeleton: {radius: 0, pore: 0.05, aperture: 0, nucleus: 0.45, spines: 3, horns: 0, needles: 0}
