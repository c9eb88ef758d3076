# Neighbouring species are alike: segmented animals. It suits a dozen species or more.
defaults: [_base]
generator: smooth
matrix: null
waves: 8
reciprocity: 0.7
deviation: 0.33
mean: 0.1
cohesion: 0.2
kin: 0
