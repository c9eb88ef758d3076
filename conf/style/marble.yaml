# Inks floated on the start, and carried along: marbled paper.
name: marble
ground: night
ink: rings
focus: [0, 0]
glow: 0.6
band: 0.03
grain: 1
drops: []
