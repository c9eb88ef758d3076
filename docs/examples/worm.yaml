# A worm. Each segment follows the one before it.
species: {head: 220, neck: 180, chest: 160, belly: 140, hip: 110, tail: 90}
rules:
  matrix:
    #  head  neck  chest belly hip   tail
    - [ 1.0,  0.2, -0.2, -0.2, -0.2, -0.2]    # head
    - [ 0.5,  1.0,  0.2, -0.2, -0.2, -0.2]    # neck
    - [-0.2,  0.5,  1.0,  0.2, -0.2, -0.2]    # chest
    - [-0.2, -0.2,  0.5,  1.0,  0.2, -0.2]    # belly
    - [-0.2, -0.2, -0.2,  0.5,  1.0,  0.2]    # hip
    - [-0.2, -0.2, -0.2, -0.2,  0.5,  1.0]    # tail
  radius: 0.3
system: {pace: null, friction: 0.25, force: 0.0002}
start: {name: disc, radius: 0.12}
warmup: 400
steps: 40
style: tissue
palette: lantern
view: {follow: finest, margin: 0.14}
