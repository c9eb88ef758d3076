# Random rules in a plain disc, with no symmetry to hold them together.
steps: 200
every: 2
species: {a: 300, b: 300, c: 300, d: 300, e: 300}
style: ${pick:glow,ink}
palette: ${pick:haeckel,abyss,ember,orchid,cajal,lacquer,reef,peacock}
