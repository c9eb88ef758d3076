# Descent as a tree in sumi ink; for any system with births.
name: lineage
kind: plum
stand: {root: [-0.05, 0.9], crown: [0.55, 0.45], reach: [0.4, 0.34], scale: 2, trunks: 1}
wind: 0
air: {dye: "#8c8778", depth: 0.25, moon: 0, blush: 1.6}
blossoms: 6000
mirror: false
