# Mutual rules at full strength: one triangle drawn, and mirrored.
defaults: [_base]
generator: mirrored
matrix: null
