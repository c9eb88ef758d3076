# A cell with a nucleus. Every pull is returned in full, so it comes to rest.
species: {nucleus: 200, plasma: 400, wall: 300}
rules:
  matrix:
    #  nucleus plasma wall
    - [ 1.0,   0.5,   0.2]    # nucleus
    - [ 0.5,   0.3,   0.2]    # plasma
    - [ 0.2,   0.2,   0.0]    # wall
  radius: 0.3
system: {pace: null, friction: 0.25, force: 0.0002}
start: {name: disc, radius: 0.12}
warmup: 300
steps: 40
style: tissue
palette:
  name: lantern
  colours: {nucleus: "#e8623c", plasma: "#f2b65a", wall: "#3fb5c8"}
view: {follow: finest, margin: 0.14}
