# One bilateral animal, grown from a cloud. The seed draws its matrix, and the matrix decides the rest.
species: 20x140
rules:
  name: smooth                # Neighbouring species are alike, so they settle side by side, as segments.
  mean: 0.19                  # More holds the body together; less lets it sprawl and shed organs.
  deviation: 0.44
  reciprocity: 0.75           # Less makes it swim faster.
  cohesion: 0.95
  kin: 3
  radius: 0.3
  radius_spread: 0.2
  rhythm: {period: 120, depth: 0.15}    # A pulse runs through the matrix, and the animal swims to it.
system: {core: 0.42, pace: null, friction: 0.3, force: 0.0001}
start: {name: disc, radius: 0.16, mirror: true}
warmup: 240
steps: 240
every: 2

style: tissue
palette: {name: '${deal:lantern,kelp,opal,carnelian,amethyst}'}
view: {follow: finest, rest: hidden, margin: 0.14}
controls: [system.force, system.friction, system.core, rules.rhythm.depth, rules.rhythm.period]
traits: {Name: {of: name}, Organs: {of: organs}, Palette: '${palette.name}',
  Body: {of: shape, bands: [Broad, 0.85, Round, 1.3, Oval, 1.9, Long, 2.8, Slender]},
  Gait: {of: speed, bands: [Hovering, 0.6, Gliding, 2, Swimming, 4.5, Darting]}}
