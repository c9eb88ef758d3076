# CodeParade's preset Gliders.
defaults: [_codeparade]
species: {first: 67, second: 67, third: 67, fourth: 67, fifth: 66, sixth: 66}
system: {law: codeparade_flat, friction: 0.1}
rules: {name: _normal, mean: 0, deviation: 0.06, cores_between: [0, 20], radius: 50, radius_spread: 0.8}
