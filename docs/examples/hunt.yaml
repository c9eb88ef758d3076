# Hunters chase cells through a drift of dust.
species: {hunters: 240, nuclei: 360, cells: 900, dust: 2000}
system: {boundary: periodic, size: [0.8, 0.8], pace: null, friction: 0.12, force: 0.00006, max_speed: 0.006}
rules:
  radius: {hunters: {cells: 0.16, others: 0.06}, cells: {hunters: 0.12, others: 0.085}, others: 0.085}
  core: {dust: {cells: 0.04, others: 0.02}, nuclei: {others: 0.02}, others: 0.027}
  matrix:         # hunters, nuclei, cells, dust
    - [-0.3, 0, 0.5, 0]
    - [-0.4, 1, 0.1, 0]
    - [-0.6, 0.9, 0.05, 0]
    - [-1, -0.5, 0.1, -0.05]
start: uniform
seed: 3
warmup: 200
steps: 120
view: {pan: [-0.08, 0.05]}
