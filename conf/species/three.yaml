# Three unequal populations.
first: 3000
second: 2000
third: 1000
