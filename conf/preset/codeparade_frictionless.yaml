# CodeParade's preset Frictionless.
defaults: [_codeparade]
species: {first: 50, second: 50, third: 50, fourth: 50, fifth: 50, sixth: 50}
system: {law: codeparade_flat, friction: 0}
rules: {name: _normal, mean: 0.01, deviation: 0.005, cores_between: [10, 10], radius: 60, radius_spread: 0.833}
