# CodeParade's preset Diversity.
defaults: [_codeparade]
species: {first: 34, second: 34, third: 34, fourth: 34, fifth: 33, sixth: 33,
          seventh: 33, eighth: 33, ninth: 33, tenth: 33, eleventh: 33, twelfth: 33}
system: {law: codeparade_flat, friction: 0.05}
rules: {name: _normal, mean: -0.01, deviation: 0.04, cores_between: [0, 20], radius: 60, radius_spread: 0.833}
