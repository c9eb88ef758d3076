# Creatures that are born and die, carried by a current.
steps: 120
every: 2
system:
  name: creatures
  size: [1500, 2100]
  founders: 1300
  speed: [0.05, 0.2]
  agility: 0.05
  sight: 30
  reach: 1.5
  maturity: 120
  hunger: {birth: 4, burn: 0.008}
  food: {start: 500, rate: 0, meadows: [{at: [750, 1945], radius: 68}]}
events:
  - {kind: push, step: 1, steps: 225, radius: 3000, strength: 0.0079, path: [[750, 2100]]}
  - {kind: stir, step: 110, steps: 9999, radius: 460, strength: -0.02, path: [[480, 1250]]}
  - {kind: stir, step: 110, steps: 9999, radius: 460, strength: 0.02, path: [[1020, 1250]]}
  - {kind: push, step: 215, steps: 9999, radius: 3000, strength: 0.003, path: [[750, 1420]]}
style: ink
