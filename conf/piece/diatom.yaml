# A radial body. One wedge of particles is repeated round the centre, and the matrix decides the rest.
species: 14x240
rules:
  name: smooth
  reciprocity: 0.88           # Pulls are nearly mutual, so nothing swims off.
  mean: 0.07
  deviation: 0.3
  cohesion: 1.4
  kin: 2                      # Each species holds its neighbours in the order, which makes arms.
  radius: 0.3
  radius_spread: 0.2
  rhythm: {period: 120, depth: 0.3}
system: {core: 0.55, pace: null, friction: 0.3, force: 0.00012}
start: {name: disc, radius: 0.5, lobes: 0.8, layering: 0.7, mirror: true, fold: '${deal:3,4,5,5,6}'}
warmup: 480
steps: 120
every: 2

style: tissue
palette: {name: '${deal:opal,carnelian,lantern,amethyst,kelp}'}
view: {follow: finest, rest: hidden, margin: 0.12}
controls: [start.fold, start.lobes, start.layering, system.core, rules.rhythm.depth]
traits: {Name: {of: name}, Rays: '${start.fold}', Palette: '${palette.name}',
  Build: {of: organs, bands: [Plain, 35, Jointed, 55, Ornate, 80, Filigree]},
  Pulse: {of: liveliness, bands: [Still, 0.2, Breathing, 0.45, Beating, 1, Restless]}}
