# One bilateral animal, grown from a cloud. The seed draws its matrix, and the matrix decides the rest.
species: 20x140
rules:
  name: smooth                # Neighbouring species are alike, so they settle side by side, as segments.
  mean: 0.13
  radius: 0.3
  radius_spread: 0.2
  rhythm: {period: 120, depth: 0.1}     # A pulse runs through the matrix, and the animal swims to it.
system: {pace: null, friction: 0.3, force: 0.000125}
start: {name: disc, radius: 0.16, mirror: true}
warmup: 240
steps: 240
every: 2

style: tissue
palette: {name: '${deal:lantern,kelp,opal,carnelian,amethyst}'}
view: {follow: finest, rest: dimmed, margin: 0.16}
