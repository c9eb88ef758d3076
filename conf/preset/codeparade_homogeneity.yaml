# CodeParade's preset Homogeneity.
defaults: [_codeparade]
species: {first: 100, second: 100, third: 100, fourth: 100}
system: {law: codeparade_flat, friction: 0.05}
rules: {name: _normal, mean: 0, deviation: 0.04, cores_between: [10, 10], radius: 80, radius_spread: 0.875}
