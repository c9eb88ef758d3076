# Inks floated on the start, and carried along: marbled paper.
name: marble
ink: rings
band: 0.015
inks: [0, 1, 2]
tide: [0.9, 0.2, 0.6]
spots: none
ripple: 0
grain: 1
