# Clusters on a steady wind, and a joystick dragged through them.
steps: 420
species: {red: 700, green: 700, blue: 600, yellow: 500}
system:
  law: constant
  order: sequential
  boundary: open
  size: [900, 500]
  friction: 1
  pace: null
  force: 0.03
  drag: 0.5
  wind: [4, 0]
  max_speed: 4
  skip: 0.3333
rules: {name: random, reciprocity: 0.6, bias: -0.3, cohesion: -0.4, radius: 50}
start: {shape: box, radius: 0.4, stretch: [0.3, 1], offset: [-0.8, 0], evenness: 1, layering: 0.5, patches: 3}
events:
  - {kind: push, step: 1, steps: 420, radius: '${between:50,90}', strength: 0.05,
     path: [[300, '${between:150,350}'], [450, '${between:150,350}'], [800, '${between:100,400}']]}
style: {name: '${pick:ink,glow}', smoothing: 8, fade: 0.3}
palette:
  name: ${pick:delft,abyss,cyanotype,verdigris,ember}
