# Each individual as a bird on the wing, in a watercolour of the edge of day.
name: flock
flight: wheeling
hour: dusk
weather: {cloud: 0.6, streaks: 0.3, rain: 0, shafts: 0.5, mist: 0.3}
land: estuary
span: 0.0032
strays: 0.16
