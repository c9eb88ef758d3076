# Starlings at the edge of day. Gusts throw a vast flock, and as it coasts it folds over itself like a scarf.
warmup: 23
steps: 1                          # One instant, and the way each bird is heading.
species: {starling: 110000}

vary:
  # Each weather is six whirling gusts: where each one is, and how hard it turns.
  serpent:  [[[-0.8, -0.2], 0.11], [[0.1, 0.4], -0.11], [[1.3, -0.5], -0.09], [[-1.2, -0.5], 0.13], [[0.3, 0.3], -0.12], [[0.8, 0.2], 0.1]]
  ribbon:   [[[-1.2, 0.1], -0.09], [[-0.2, 0.2], -0.07], [[0.9, -0.3], -0.11], [[-0.7, 0.3], 0.11], [[0, 0.3], 0.13], [[0.8, -0.5], 0.11]]
  whale:    [[[-1.1, 0.4], -0.08], [[0.2, -0.4], -0.09], [[0.8, 0], -0.1], [[-1, 0.5], -0.11], [[-0.1, 0.1], -0.13], [[0.9, -0.3], -0.11]]
  scarf:    [[[-1.1, 0.4], -0.08], [[0, 0.4], 0.1], [[1, -0.1], 0.09], [[-1.1, 0.4], -0.08], [[-0.3, -0.1], -0.11], [[0.6, -0.1], -0.08]]
  swan:     [[[-0.9, -0.3], 0.09], [[-0.1, 0.3], -0.12], [[0.8, -0.1], -0.08], [[-1, -0.2], 0.1], [[0.3, 0.1], 0.13], [[0.7, 0.3], -0.13]]
  streamer: [[[-1.1, 0], -0.12], [[-0.2, -0.5], 0.09], [[1.2, 0.3], 0.11], [[-1.1, 0.5], -0.1], [[-0.3, -0.5], -0.11], [[0.9, -0.4], 0.12]]
  arches:   [[[-0.9, 0.2], -0.08], [[0.1, 0.4], 0.1], [[1.2, 0.3], 0.11], [[-1.2, -0.3], 0.1], [[-0.2, -0.1], 0.11], [[1.1, 0.1], -0.13]]
  dancer:   [[[-0.9, 0.3], 0.08], [[0.3, -0.2], -0.08], [[1.2, 0], 0.11], [[-0.7, 0.1], 0.13], [[0.1, -0.1], 0.12], [[1.1, -0.3], 0.12]]
  meander:  [[[-1, 0.4], 0.09], [[0.1, -0.2], -0.08], [[0.8, 0], 0.11], [[-0.7, -0.1], 0.08], [[-0.2, -0.5], 0.09], [[0.9, 0.5], 0.12]]
  billows:  [[[-1.3, -0.3], 0.07], [[-0.1, 0.4], 0.08], [[1.2, 0.1], 0.1], [[-0.8, -0.3], -0.13], [[0, 0.1], 0.09], [[1, -0.1], 0.1]]
  otter:    [[[-1, 0.5], -0.1], [[-0.1, -0.3], -0.09], [[1.1, -0.1], -0.08], [[-0.9, 0.1], 0.1], [[0, -0.1], -0.08], [[0.8, -0.5], -0.11]]
  kite:     [[[-1.2, 0.1], -0.09], [[0, 0.3], -0.07], [[1.2, 0.5], 0.11], [[-1, 0.1], -0.11], [[0, 0], -0.12], [[0.8, 0], -0.1]]
  heron:    [[[-1.3, -0.2], 0.11], [[0.3, 0.3], -0.12], [[0.7, -0.5], 0.08], [[-0.6, -0.1], -0.09], [[0, -0.3], 0.1], [[0.7, -0.3], 0.09]]
  wave:     [[[-1.3, 0.4], -0.08], [[-0.2, -0.2], -0.09], [[0.7, -0.2], 0.1], [[-0.9, 0.4], 0.1], [[0.2, -0.5], -0.12], [[1, 0.3], 0.12]]
  bridge:   [[[-0.9, 0.5], -0.12], [[0.3, 0.4], 0.18], [[1.1, 0.4], 0.14], [[-1.2, -0.6], -0.1], [[-0.2, -0.2], 0.09], [[0.8, -0.6], 0.1]]
  ripple:   [[[-1, -0.2], 0.1], [[-0.1, 0.4], 0.08], [[0.8, -0.4], -0.08], [[-0.6, -0.2], -0.09], [[0, 0], 0.08], [[0.8, 0.1], 0.13]]
  gull:     [[[-1, -0.4], 0.13], [[0.1, -0.5], -0.11], [[1.3, -0.5], -0.12], [[-0.8, -0.6], -0.12], [[0, -0.2], -0.1], [[1, 0.4], 0.06]]
  eel:      [[[-0.9, -0.5], 0.17], [[-0.1, 0.7], 0.14], [[0.9, 0.6], 0.16], [[-1.1, -0.5], -0.09], [[0.3, 0.5], 0.07], [[0.8, 0.3], 0.11]]
  sash:     [[[-1, 0], -0.09], [[0.2, -0.2], -0.07], [[1.3, -0.4], -0.09], [[-0.7, 0], 0.1], [[-0.1, -0.3], -0.11], [[0.9, 0.3], 0.12]]
  gusts: ${deal:${vary.serpent},${vary.ribbon},${vary.whale},${vary.scarf},${vary.swan},${vary.streamer},${vary.arches},${vary.dancer},${vary.meander},${vary.billows},${vary.otter},${vary.kite},${vary.heron},${vary.wave},${vary.bridge},${vary.ripple},${vary.gull},${vary.eel},${vary.sash}}
  scene: >-                       # Land, hour, and the size of the sun or moon.
    ${deal:[lake,dawn,0.035],[lake,dusk,0],[lake,night,0.03],[marsh,haze,0.05],[marsh,gold,0.15],[marsh,afterglow,0.03],
    [sea,dusk,0.05],[sea,haze,0.17],[sea,dawn,0],[isles,gold,0.04],[isles,afterglow,0],[isles,night,0.045],
    [fields,dawn,0.04],[fields,dusk,0.13],[fields,haze,0],[hills,afterglow,0.04],[hills,dawn,0.16],[hills,gold,0],
    [peak,gold,0.05],[peak,dusk,0.03],[peak,night,0]}

system:
  size: [1.5, 1, 1]               # In open space, this is only the picture's shape.
  friction: 0.02                  # Birds coast through each other, and the flock creases where they cross.
  pace: 0.00005

rules: {name: reciprocal, radius: 0.004, spread: 0.1, balanced: true, bias: 0}   # They only keep a wing apart.

events:                           # Three gusts bend the flock into a sweep, and three more twist it.
  - {kind: stir, step: 1, steps: 1, radius: '${between:0.93,1.07}', path: ['${vary.gusts.0.0}'], strength: '${vary.gusts.0.1}'}
  - {kind: stir, step: 1, steps: 1, radius: '${between:0.93,1.07}', path: ['${vary.gusts.1.0}'], strength: '${vary.gusts.1.1}'}
  - {kind: stir, step: 1, steps: 1, radius: '${between:0.93,1.07}', path: ['${vary.gusts.2.0}'], strength: '${vary.gusts.2.1}'}
  - {kind: stir, step: 10, steps: 1, radius: '${between:0.65,0.75}', path: ['${vary.gusts.3.0}'], strength: '${vary.gusts.3.1}'}
  - {kind: stir, step: 10, steps: 1, radius: '${between:0.65,0.75}', path: ['${vary.gusts.4.0}'], strength: '${vary.gusts.4.1}'}
  - {kind: stir, step: 10, steps: 1, radius: '${between:0.65,0.75}', path: ['${vary.gusts.5.0}'], strength: '${vary.gusts.5.1}'}

start:                            # A long, shallow cloud. A small shift changes every fold.
  name: disc
  radius: ${between:1.5,1.7}
  stretch: [1, '${between:0.23,0.3}', 0.07]
  offset: ['${between:-0.83,-0.67}', '${between:-0.56,-0.44}']

style:
  name: flock
  land: ${vary.scene.0}
  hour: ${vary.scene.1}
  sun: ${vary.scene.2}
  tilt: ${between:-8,8}
  recession: ${between:0.1,0.45}
  flight: ${deal:wheeling,wheeling,wheeling,passing,passing,roosting}

palette:
  name: ${deal:abyss,cyanotype,delft,dusk,ember,flamingo,fuchsia,garnet,glacier,graphite,haeckel,hokusai,iris,iznik,kingfisher,lapis,orchid,persimmon,plum,reef,rosewood,ukiyo}

view: {yaw: 0, pitch: 0, perspective: 0.3, fog: 0, blur: 0}
