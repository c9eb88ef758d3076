# Each individual as a bird on the wing, over a landscape at the edge of day.
name: flock
land: lake
hour: dusk
sun: 0.04
span: 0.0029
strays: 0.16
tilt: 0
recession: 0.3
flight: wheeling
