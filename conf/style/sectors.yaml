# Colonies of microbes, with an ink for each mutant's sector; for system=microbes.
name: sectors
ground: paper
cover: 1
least: 0.007
inks: [2, 3, 2.5]
wash: 1
rings: 12
veins: 0.00018
medium: 0.05
walls: 0.001
