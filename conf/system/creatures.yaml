# A head and four arms that graze, hunt, court and evolve; see the pieces plankton and descent.
name: creatures
size: [1400, 800]
founders: 600
most: 20000
food:
  start: 1500
  rate: 4
  most: 3000
  meadows: []
hunger:
  birth: 3
  burn: 0.03
  starved: 0.1
  sated: 8
  courting: 5
  parting: 2.5
  child: 1
maturity: 150
lifespan: 2000
mutation: 0.1
sight: 63
speed: [1, 3]
agility: 0.15
reach: 5
drift: 0.02
