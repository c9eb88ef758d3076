# What a search tries, and its map.
like: null
budget: 400
map: []
bins: 5
bar: 0.55
founders: 32
brood: 16
variation: 0.14
hold: []
