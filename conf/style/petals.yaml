# A flower in the round, with a petal or a stamen for each trail.
name: petals
ground: night
petal: {width: 0.2, point: 0.7, cup: 0.8, ruffle: 0.4}
inner: 0.5
tiers: 0.3
stamens: 0.3
marking: dawn
tilt: 40
flowers: 1
buds: 0
sprays: 0
spray: {width: 0.27, point: 0.8, cup: 0.3, ruffle: 0.6}
spread: 0.82
leaf: {width: 0.26, point: 1, cup: 0.5, ruffle: 1.1}
leaves: 2
