# Clusters on a steady wind, and a joystick dragged upstream through them, among eddies.
warmup: 60
steps: 130
species: {deep: 1300, shoal: 1200, foam: 1000, spray: 700}

system:                           # The physics of Clusters, in its own pixels.
  law: constant
  order: sequential
  boundary: periodic
  size: [900, 600]
  friction: 1                     # No inertia: velocity starts afresh at each step.
  pace: null
  force: 0.03
  drag: 0.5
  wind: [4, '${between:-1.5,1.5}']
  max_speed: 5
  skip: 0.3333

rules: {name: random, reciprocity: 0.7, bias: -0.1, cohesion: 0.2, radius: 45}
start: {name: uniform, evenness: 1, layering: 0.9, patches: 2}

events:
  - kind: push                    # The joystick follows its path from the first step to the last.
    step: 1
    steps: 190
    radius: ${between:42,70}
    strength: 0.035
    path:
      - ['${between:450,650}', '${between:200,400}']
      - ['${between:250,400}', '${between:200,400}']
  - {kind: stir, step: 1, steps: 190, radius: '${between:200,300}', strength: 0.07,
     path: [['${between:100,450}', '${between:80,520}']]}
  - {kind: stir, step: 1, steps: 190, radius: '${between:140,240}', strength: -0.08,
     path: [['${between:450,800}', '${between:80,520}']]}
  - {kind: stir, step: 1, steps: 190, radius: '${between:70,150}', strength: '${pick:0.12,-0.12,0}',
     path: [['${between:0,900}', '${between:0,600}']]}

style:
  name: ${pick:ink,ink,ink,glow}
  smoothing: 8                    # Skipped steps make a trail jitter.
  fade: 1

palette:
  name: ${pick:delft,abyss,cyanotype,verdigris,ember,haeckel,lacquer,graphite,peacock}
