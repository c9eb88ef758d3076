# One moment, as a colour woodcut of the sea.
name: gouge
heading: 0
tilt: 0
nearness: 1
spacing: 0.006
swell: 0.05
wind: 0.5
tones: [0.15, 0.75]
slant: 0
sky: 0
water: 1
glint: 3
