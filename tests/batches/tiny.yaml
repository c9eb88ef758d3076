# A plate that is quick to make.
defaults: [radiolaria]
species: {a: 120, b: 120}
steps: 24
style: ink
