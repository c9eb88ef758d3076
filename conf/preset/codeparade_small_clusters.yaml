# CodeParade's preset Small Clusters.
defaults: [_codeparade]
species: {first: 100, second: 100, third: 100, fourth: 100, fifth: 100, sixth: 100}
system: {friction: 0.01}
rules: {name: _normal, mean: -0.005, deviation: 0.01, cores_between: [10, 10], radius: 50, radius_spread: 0.6}
