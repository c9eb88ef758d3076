# For the pen plotter: a warp of threads hangs from a beam, and knots and unknots itself.
steps: 520
species: {warp: 200, weft: 160, selvedge: 120, gold: 60}   # One stroke each, and one pen for each species.

vary:
  warp: ${between:0.08,0.17}      # A quarter of the width of the beam.

system:
  size: [1.34, 1.9]
  boundary: bounce                # The walls are the edges of the sheet.
  core: ${between:0.1,0.2}
  friction: 0.045
  pace: 0.00125
  gravity: [0, 0.000165]          # All fall together, so height on the page is time.

rules:
  name: symmetric
  radius: ${between:0.13,0.24}
  radius_spread: 0.4
  cohesion: -0.1
  # Each keyframe without a matrix draws a new one: bundles part, and find new partners.
  keyframes: [{step: 90}, {step: 180}, {step: 270}, {step: 360}, {step: 450}, {step: 520}]

start:                            # Half a line, and its mirror image.
  shape: box
  radius: ${vary.warp}
  stretch: [1, 0]
  offset: ['${vary.warp}', -0.69]
  mirror: true
  evenness: 1
  layering: 0.8
  patches: 3

style: {name: lines, pen: 0.00055}
palette:
  name: ${pick:cajal,haeckel,lacquer,delft,verdigris,graphite,cyanotype,peacock,lichen,reef,abyss}
