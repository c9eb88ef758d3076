# Where system=microbes starts, with no piece named: a small dish, part grown.
steps: 480
system: microbes
style: {name: sectors, cover: 0.45}
palette: hokusai
