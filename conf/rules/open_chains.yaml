# Each species keeps together and leans to its neighbours.
defaults: [_base]
generator: chain
matrix: null
own: 1
next: 0.2
previous: 0.2
others: 0
