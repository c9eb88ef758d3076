# Trails of absorbing ink on paper.
defaults: [_trails]
name: ink
