# Starlings at the edge of day, in watercolour. Gusts throw a vast flock, and as it coasts it folds like a scarf.
warmup: ${integer:21,27}
steps: 1                          # One instant, and the way each bird is heading.
species: {starling: 90000}

vary:
  fair:   {cloud: '${between:0.35,0.55}', streaks: 0.2, rain: 0, shafts: 0, mist: 0.2}
  squall: {cloud: '${between:0.75,0.9}', streaks: 0.1, rain: 1, shafts: 0, mist: 0.2}
  glory:  {cloud: '${between:0.65,0.9}', streaks: 0.3, rain: 0, shafts: 1, mist: 0.3}
  barred: {cloud: '${between:0.1,0.4}', streaks: 1, rain: 0, shafts: 0, mist: 0.3}
  fog:    {cloud: '${between:0.2,0.5}', streaks: 0.4, rain: 0, shafts: 0, mist: 1}
  # The gusts at either end: how high each blows, and how it turns. Every pair draws its end outward.
  head: ${deal:[0.35,-0.09],[0.2,-0.1],[0.05,-0.08],[-0.3,0.08],[-0.15,0.06]}
  tail: ${deal:[-0.4,-0.1],[-0.25,-0.11],[-0.1,-0.09],[0.3,0.08],[0.15,0.07]}
  body: ${deal:[disc,1.6,0.0009],[cloud,1.7,0.0005],[cloud,1.9,0.001],[cloud,2.1,0.0007]}   # Shape, size and speed.

system:
  size: [1.5, 1, 1]               # In open space, this is only the picture's shape.
  friction: 0.02                  # Birds coast through each other, and the flock creases where they cross.
  pace: 0.00005

rules: {name: reciprocal, radius: 0.004, spread: 0.1, balanced: true, bias: 0}   # They only keep a wing apart.

start:                            # Long and shallow. A little speed of their own softens the creases.
  shape: ${vary.body.0}
  radius: ${vary.body.1}
  speed: ${vary.body.2}
  stretch: [1, '${between:0.27,0.38}', 0.07]
  offset: [-0.75, -0.5]

events:                           # Three whirling gusts wind the flock up, and three more twist it.
  - {kind: stir, step: 1, steps: 1, radius: 1, path: [[-1.1, '${vary.head.0}']], strength: '${vary.head.1}'}
  - {kind: stir, step: 1, steps: 1, radius: 1, path: [[0, '${between:-0.4,0.3}']], strength: '${between:-0.09,-0.06}'}
  - {kind: stir, step: 1, steps: 1, radius: 1, path: [[1.05, '${vary.tail.0}']], strength: '${vary.tail.1}'}
  - {kind: stir, step: 10, steps: 1, radius: 0.7, path: [[-0.9, '${between:-0.4,0.4}']], strength: '${pick:-0.11,0.11}'}
  - {kind: stir, step: 10, steps: 1, radius: 0.7, path: [[0, '${between:-0.4,0.4}']], strength: '${pick:-0.11,0.11}'}
  - {kind: stir, step: 10, steps: 1, radius: 0.7, path: [[0.9, '${between:-0.4,0.4}']], strength: '${pick:-0.11,0.11}'}

style:
  name: flock
  flight: ${deal:overhead,overhead,wheeling,wheeling,rising,roosting,distant}
  hour: ${deal:dawn,pearl,gold,ember,dusk,night}
  weather: ${deal:${vary.fair},${vary.squall},${vary.glory},${vary.barred},${vary.fog}}
  land: ${deal:lake,marsh,sea,estuary,fields,hills}

palette:
  name: ${deal:abyss,cyanotype,delft,dusk,ember,flamingo,garnet,haeckel,iris,kingfisher,lapis,persimmon,rosewood,ukiyo}

view: {yaw: 0, pitch: 0, perspective: 0.3, fog: 0, blur: 0}
