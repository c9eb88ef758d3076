defaults: [_base]
generator: normal
matrix: null
mean: 0
deviation: 0.06
cores_between: [0, 20]
least_core: 10
