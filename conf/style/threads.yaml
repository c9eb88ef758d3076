# Threads between neighbours, and the membranes that they sweep out.
defaults: [_encodings]
name: threads
ground: paper
knots: 30000
neighbours: 6
span: 0.03
thread: 0.0005
history: 1
knot: 0.0011
