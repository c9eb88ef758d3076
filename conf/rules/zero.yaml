# No pulls at all: a blank to type entries on.
defaults: [_base]
generator: chain
matrix: null
own: 0
next: 0
previous: 0
others: 0
