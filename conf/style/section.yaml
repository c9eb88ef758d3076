# A stained section under the microscope, in which individuals are the cells.
name: section
field: bright
slide: {size: 0.44, aside: 0, earlier: 0}
pose: {wind: 0, fan: 0, pleats: 1, stretch: 1, lean: 0, warp: 0.02}
tissues:
  - {dye: main, edge: main, depth: 0.07, wall: 0.04, grains: 8, swell: 0.04, vessels: 0}
  - {dye: main, edge: main, depth: 0.24, wall: 0.05, grains: 1, swell: 0.03, vessels: 0}
  - {dye: accent, edge: accent, depth: 0.2, wall: 0.06, grains: 5, swell: 0.022, vessels: 0}
  - {dye: counter, edge: counter, depth: 0.75, wall: 0.22, grains: 0, swell: 0.06, vessels: 0.4}
  - {dye: ink, edge: ink, depth: 0.72, wall: 0.25, grains: 0, swell: 0.05, vessels: 0.3}
  - {dye: main, edge: ink, depth: 0.7, wall: 0.25, grains: 0, swell: 0.04, vessels: 0.2}
  - {dye: accent, edge: counter, depth: 0.7, wall: 0.2, grains: 1, swell: 0.01, vessels: 0}
skin: {dye: main, edge: ink, depth: 0.6, wall: 0.17, grains: 0, swell: 0, vessels: 0}
line: 0.0004
hairs: 0
strain: 0.55
soak: 0.45
pith: 0.27
