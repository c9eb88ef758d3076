# A drop of pond water: cells, worms and chases, in a world that wraps.
species: 28x240
rules:
  name: smooth
  waves: 28
  reciprocity: 0.2            # Pulls are seldom mutual, so bodies chase and swim.
  mean: -0.22                 # Strangers keep apart,
  cohesion: 1                 # and each species holds its own kind
  kin: 2.2                    # and its neighbours in the order.
  deviation: 0.23
  radius: 0.135
  radius_spread: 0.4
system: {boundary: periodic, pace: null, friction: 0.25, force: 0.00017}
start: uniform
warmup: 280
steps: 220
every: 2

style: {name: tissue, wake: 8}
palette: {name: '${deal:lantern,carnelian,opal,kelp,amethyst}'}
view: {pan: auto, exposure: 0.3}        # The world is cut where that splits the fewest bodies.
controls: [system.force, system.friction, system.core]
traits: {Name: {of: name}, Kinds: {of: kinds}, Palette: '${palette.name}',
  Life: {of: bodies, bands: [Sparse, 28, Busy, 35, Crowded, 44, Teeming]},
  Largest: {of: shape, bands: [Cell, 1.5, Grub, 2.5, Worm, 4.5, Serpent]}}
