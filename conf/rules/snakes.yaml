# Each species follows the next.
defaults: [_base]
generator: chain
matrix: null
own: 1
next: 0.2
previous: 0
others: 0
