# Hunar Ahmad's C++ program of September 2022, which made his published patterns.
defaults: [hunar_desktop]
species: {green: 1000, red: 1000, white: 1000, blue: 1000}
system:
  passes: [[0, 0], [0, 1], [0, 2], [0, 3], [1, 1], [1, 0], [1, 2], [1, 3],
           [2, 2], [2, 0], [2, 1], [2, 3], [3, 2], [3, 0], [3, 1], [3, 3]]
  wall: rebound
  wall_margin: 0
  wall_push: 0
start: {shape: box, radius: 0.444444, offset: [0.166667, 0]}
palette: {name: hunar, colours: ["#58c24a", "#e8345a", "#f2efe6", "#7a7cf0"]}
