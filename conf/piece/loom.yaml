# A lantern for the pen plotter: falling threads shun each other, and a spring draws them back. Height is time.
steps: 440
species: {warp: 260, weft: 220, gold: 160}   # One stroke for each particle, and one pen for each species.

vary:                             # A stiff spring makes more waists, and needs more pace to stay as wide.
  spring: ${pick:[0.00014,0.0052],[0.0002,0.0064],[0.00028,0.008],[0.0004,0.0102],[0.00056,0.013],[0.0008,0.016]}
  beam: ${between:0.006,0.025}
  foot: ${pick:[0.06,0.0005],[0.06,0.0005],[0.06,0.0005],[0.07,0.00012]}   # A tight tassel, or a loose one.

system:
  size: [1, 1.4]
  core: 0.02
  friction: 0.001                 # Almost none, so threads swing through each other.
  pace: ${vary.spring.1}

rules:
  name: symmetric
  radius: ${between:0.5,0.65}
  radius_spread: 0.5
  spread: 0.75
  balanced: true
  bias: -0.08
  cohesion: -0.8
  # A keyframe with no matrix draws a new one to glide to. The last lets go altogether.
  keyframes: [{step: 150}, {step: 300}, {step: 380, reach: 0.01}]

events:
  # One shove from far above starts the fall, and the spring travels down with the row.
  - {kind: push, step: 1, steps: 1, radius: 2000, strength: 0.00000178, path: [[0.5, -1000]]}
  - {kind: pull, step: 1, steps: 440, radius: 9, strength: '${vary.spring.0}', path: [[0.5, 0], [0.5, 1.57]]}
  # At the foot the air thickens and the spring tightens, which gathers the threads.
  - {kind: set, step: 320, key: system.drag, value: '${vary.foot.0}'}
  - {kind: set, step: 320, key: system.wind, value: [0, 0.00357]}
  - {kind: pull, step: 320, steps: 121, radius: 9, strength: '${vary.foot.1}', path: [[0.5, 1.142], [0.5, 1.57]]}

start:                            # Half a row, and its mirror image.
  shape: box
  radius: ${vary.beam}
  stretch: [1, 0]
  offset: ['${vary.beam}', -0.7]
  mirror: true
  evenness: 1
  layering: 1                     # Each species keeps together, and so is ruled in even lines.

style: {name: strands, fray: 0.18, tips: 0}   # Each thread ends at its own length.
palette:
  name: ${pick:haeckel,lacquer,delft,graphite,cyanotype,peacock,reef,abyss,garnet,ember,orchid,verdigris,aurora,heather,lichen}
