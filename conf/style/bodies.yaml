# Creatures as a lithograph of plankton; for system=creatures.
name: bodies
shoal: {leaders: 6, largest: 0.13, hierarchy: 0.5, company: 12}
water: {dye: "#4f8880", depth: 1}
magnify: 1
heading: 0
colour: 1
vector: false
