# Each species keeps together, leans to its neighbours and shuns the rest.
defaults: [_base]
generator: chain
matrix: null
own: 1
next: 0.2
previous: 0.2
others: -1
