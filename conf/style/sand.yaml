# Grains fallen along each trail: slow motion heaps up, and fast motion is a veil.
defaults: [_encodings]
name: sand
ground: paper
grains: 2500000
grain: 0.00028
scatter: 0.003
recency: 0.5
