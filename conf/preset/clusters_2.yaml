# The second preset of Clusters.
defaults: [clusters]
species: {red: 50, green: 50, blue: 50}
rules:
  matrix: [[10, -5, 10], [-5, -2, -10], [-2, -10, 10]]
