# CodeParade's preset Large Clusters.
defaults: [_codeparade]
species: {first: 67, second: 67, third: 67, fourth: 67, fifth: 66, sixth: 66}
system: {friction: 0.2}
rules: {name: _normal, mean: 0.025, deviation: 0.02, cores_between: [0, 30], radius: 100, radius_spread: 0.7}
