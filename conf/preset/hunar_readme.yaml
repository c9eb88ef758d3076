# The short program in Hunar Ahmad's README: three colours and seven rules, applied in place.
defaults: [_hunar]
species: {yellow: 200, red: 200, green: 200}
system:
  size: [500, 500]
  order: passes
  passes: [[2, 2], [2, 1], [2, 0], [1, 1], [1, 2], [0, 0], [0, 2]]
  wall: flip
  friction: 0.5
  force: 0.5
rules:
  matrix: [[-0.15, 0, 0.2], [0, 0.1, 0.34], [-0.34, 0.17, 0.32]]
start: {radius: 0.4}
palette: {name: hunar, colours: ["#f0c83c", "#e8345a", "#58c24a"]}
