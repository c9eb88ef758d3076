# One bilateral animal, grown from a cloud. The seed draws its matrix, and the matrix decides all else.
species: 20x160
rules:
  name: smooth                # Neighbouring species are alike, so they settle side by side, as segments.
  radius: 0.3
  radius_spread: 0.2
  rhythm: {period: 100, depth: 0.13}    # A pulse runs through the matrix, and the animal swims to it.
system: {pace: null, friction: 0.25, force: 0.000055}
start: {name: disc, radius: 0.16, mirror: true}
warmup: 350
steps: 200
every: 2

style: tissue
palette: lantern
