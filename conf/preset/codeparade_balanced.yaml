# CodeParade's preset Balanced.
defaults: [_codeparade]
species: {first: 45, second: 45, third: 45, fourth: 45, fifth: 44, sixth: 44,
          seventh: 44, eighth: 44, ninth: 44}
system: {friction: 0.05}
rules: {name: _normal, mean: -0.02, deviation: 0.06, cores_between: [0, 20], radius: 70, radius_spread: 0.714}
