radius: 0.2
radius_spread: 0
core: null
keyframes: []
mutation: {chance: 0, strength: 0.02, radius: 0.02}
rhythm: {period: 160, depth: 0, wave: 1, accents: []}
