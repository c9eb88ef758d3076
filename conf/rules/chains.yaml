# Each species holds its two neighbours and shuns the rest.
defaults: [_base]
generator: chain
matrix: null
own: 1
next: 1
previous: 1
others: -1
