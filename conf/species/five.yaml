# Five unequal populations.
first: 1600
second: 1400
third: 1200
fourth: 1000
fifth: 800
