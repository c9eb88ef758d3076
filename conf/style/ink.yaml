# Trails of absorbing ink on paper.
defaults: [_trails]
name: ink
skeleton: {radius: 0, pore: 0.05, aperture: 0, nucleus: 0.45, spines: 3, horns: 0, needles: 0}
