# Clusters, from Cornell's ECE 4760: no inertia, a speed cap, and a third of the particles skipped.
steps: 300
species: {red: 100, green: 100}
system:
  law: constant
  order: sequential
  boundary: bounce
  size: [540, 380]
  wall: turn
  friction: 1
  pace: null
  max_speed: 10
  skip: 0.3333
rules:
  radius: 100
  matrix: [[0.95, -2.78], [3.61, 2.36]]
start: {shape: box, radius: 0.1316}
style: {name: dots, dot: 0.01}
palette: delft
