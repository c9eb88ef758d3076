# Creatures as engraved specimens over their wakes; for system=creatures.
defaults: [_trails]
name: bodies
ground: paper
specimens: 2000
largest: 0.15
hierarchy: 0.45
heads: palette
wakes: 0.2
food: 0.0008
bodies: 0
