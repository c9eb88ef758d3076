# A glider. The engine is drawn to the core more than the core is to it, and so drives it along.
species: {nose: 300, core: 300, engine: 300}
rules:
  matrix:
    #  nose  core  engine
    - [ 0.3,  0.5, -0.2]    # nose
    - [ 0.5,  0.8,  0.1]    # core
    - [ 0.0,  0.6,  0.6]    # engine
  radius: 0.3
system: {pace: null, friction: 0.25, force: 0.0002}
start: {name: disc, radius: 0.12}
warmup: 300
steps: 40
style: tissue
palette:
  name: lantern
  colours: {nose: "#3fb5c8", core: "#cfe8dc", engine: "#e8623c"}
view: {follow: finest, margin: 0.14}
