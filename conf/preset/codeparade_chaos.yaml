# CodeParade's preset Chaos.
defaults: [_codeparade]
species: {first: 67, second: 67, third: 67, fourth: 67, fifth: 66, sixth: 66}
system: {friction: 0.01}
rules: {name: _normal, mean: 0.02, deviation: 0.04, cores_between: [0, 30], radius: 100, radius_spread: 0.7}
