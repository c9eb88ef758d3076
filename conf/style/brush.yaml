# One moment, in strokes of thick paint.
name: brush
ground: night
strokes: 14000
length: 0.065
breadth: 0.0085
scheme: nocturne
blend: 0.1
stars: 0
impasto: 1
