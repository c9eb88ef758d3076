# Creatures with a head and four arms, among their food, births and deaths; for system=creatures.
name: arms
ground: paper
size: 0.29
hierarchy: 0.62
trail: 300
husks: 150
food: 0.0013
