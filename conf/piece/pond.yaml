# A drop of pond water: cells, worms and chases, in a world that wraps.
species: 28x240
rules:
  name: smooth
  waves: 28
  reciprocity: 0.2            # Pulls are seldom mutual, so bodies chase and swim.
  mean: -0.22                 # Strangers keep apart,
  cohesion: 1                 # and each species holds its own kind
  kin: 2.2                    # and its neighbours in the order.
  deviation: 0.22
  radius: 0.125
  radius_spread: 0.4
system: {boundary: periodic, pace: null, friction: 0.25, force: 0.0002}
start: uniform
warmup: 360
steps: 160
every: 2

style: {name: tissue, wake: 8}
palette: {name: '${deal:lantern,carnelian,opal,kelp,amethyst}'}
