# CodeParade's preset Quiescence.
defaults: [_codeparade]
species: {first: 50, second: 50, third: 50, fourth: 50, fifth: 50, sixth: 50}
system: {friction: 0.2}
rules: {name: _normal, mean: -0.02, deviation: 0.1, cores_between: [10, 20], radius: 60, radius_spread: 0.667}
