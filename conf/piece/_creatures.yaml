# Where system=creatures starts, with no piece named: the plain world, a few generations on.
steps: 1200
system: creatures
style: {name: arms, size: 0.2, hierarchy: 0.5, trail: 150}
palette: iznik
