# The third preset of Clusters, in a thick medium.
defaults: [clusters]
species: {red: 50, green: 50, blue: 50, yellow: 50}
system: {drag: 0.7}
rules:
  matrix: [[4, -10, 7.2, -7.8], [-6, -8.6, -1.2, -0.8], [8.5, 7, 6.7, 7], [3.3, 10, 7.5, -9.5]]
