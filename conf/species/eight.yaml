# Eight equal populations, for chains and snakes.
first: 800
second: 800
third: 800
fourth: 800
fifth: 800
sixth: 800
seventh: 800
eighth: 800
