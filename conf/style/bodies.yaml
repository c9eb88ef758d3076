# Creatures as engraved medusae over their wakes; for system=creatures.
defaults: [_trails]
name: bodies
ground: paper
specimens: 200
largest: 0.1
hierarchy: 0.5
length: 5
heads: palette
inks: palette
fry: 1
haze: 0.3
water: 0
width: 0.0004
wakes: 0.1
vector: false
food: 0.0008
bodies: 0
