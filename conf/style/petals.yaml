# An engraved flower in the round, with a petal or a stamen for each trail.
name: petals
ground: night
staging: whole
petal: {width: 0.2, point: 0.7, cup: 0.8, ruffle: 0.8}
inner: 0.5
folded: 0.3
stamens: 0.3
leaves: none
marking: heart
sheer: 0.3
