# A chase. The hunter is drawn to the prey, and the prey flees it.
species: {hunter: 450, prey: 450}
rules:
  matrix:
    #  hunter prey
    - [ 0.6,  0.5]    # hunter
    - [-0.3,  0.8]    # prey
  radius: 0.3
system: {pace: null, friction: 0.25, force: 0.0002}
start: {name: disc, radius: 0.12}
warmup: 300
steps: 40
style: tissue
palette:
  name: lantern
  colours: {hunter: "#e8623c", prey: "#3fb5c8"}
view: {follow: finest, margin: 0.14}
