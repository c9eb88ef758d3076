# Five inks floated on water, and two styluses drawn through them. It prints as sand.
warmup: 148
steps: 16
species: {first: 12000, second: 7000, third: 6000, fourth: 5000, fifth: 5000}

system:
  boundary: periodic
  size: [1, 1.4]
  core: 0.5
  friction: 1                     # Thick water: ink moves only while it is stirred.
  pace: null
  force: 0.0004

# Each ink clings a little to its own kind, which opens pale veins between them.
rules: {name: zero, own: 0.15, others: -0.1, next: -0.1, previous: -0.1, radius: 0.016}
start: {name: uniform, evenness: 1, layering: 0.97, patches: 2.5}

events:
  - kind: stir
    step: 1
    steps: 164
    radius: ${between:0.2,0.3}
    strength: 0.15
    path:                         # Every draw has its own key, so these four points all differ.
      - ['${between:0,1}', '${between:0,0.5}']
      - ['${between:0,1}', '${between:0.9,1.4}']
      - ['${between:0,1}', '${between:0,0.7}']
      - ['${between:0.2,0.8}', '${between:0.9,1.3}']
  - kind: stir
    step: 1
    steps: 164
    radius: ${between:0.3,0.45}
    strength: -0.075
    path:
      - ['${between:0,1}', '${between:0.9,1.4}']
      - ['${between:0,1}', '${between:0,0.5}']
      - ['${between:0,1}', '${between:0.5,1.4}']

style: {name: sand, grains: 2200000, grain: 0.00027, scatter: 0.0045, recency: 0.5}
palette:
  name: ${pick:delft,lacquer,cajal,haeckel,verdigris,garnet,cyanotype,graphite,ember,peacock}
view: {exposure: 0.5}
