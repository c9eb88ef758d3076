# A family tree.
steps: 1500
every: 50
system:
  name: creatures
  size: [900, 560]
  founders: 60
  lifespan: ${integer:450,650}
  maturity: 80
  drift: 0.04
  food: {start: 500, rate: 2.5}
events:
  - {kind: set, step: "${integer:800,1600}", key: system.food.rate, value: 5}
style:
  name: lineage
