# CodeParade's preset Medium Clusters.
defaults: [_codeparade]
species: {first: 67, second: 67, third: 67, fourth: 67, fifth: 66, sixth: 66}
system: {friction: 0.05}
rules: {name: _normal, mean: 0.02, deviation: 0.05, cores_between: [0, 20], radius: 50, radius_spread: 0.6}
