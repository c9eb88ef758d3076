# Hunar Ahmad's C++ program of December 2022, with random rules.
defaults: [_hunar]
species: {green: 960, red: 960, white: 960, yellow: 960}
system:
  size: [1600, 900]
  order: passes
  passes: [[1, 1], [1, 0], [1, 3], [1, 2], [0, 1], [0, 0], [0, 3], [0, 2],
           [3, 1], [3, 0], [3, 3], [3, 2], [2, 1], [2, 0], [2, 3], [2, 2]]
  wall: clamp
  wall_margin: 10
  wall_push: 0.05
  friction: 0.5
  force: 0.5
rules: {spread: 0.8, radius: 120, radius_spread: 0.95}
palette: {name: hunar, colours: ["#58c24a", "#e8345a", "#f2efe6", "#f0c83c"]}
