# A symmetric colony unfolds in open water, and its whole growth is one exposure.
vary:                             # Values that belong together are drawn as one group.
  lace:     {steps: 180, lobes: "${between:0.55,0.8}", reach: 0.24, swirl: 0, mirror: true}
  blossom:  {steps: 150, lobes: "${between:0.7,0.92}", reach: 0.25, swirl: 0, mirror: true}
  star:     {steps: 120, lobes: "${between:0.8,0.95}", reach: 0.22, swirl: 0, mirror: true}
  urchin:   {steps: 170, lobes: "${between:0.7,0.9}", reach: 0.3, swirl: 0, mirror: true}
  pinwheel: {steps: 130, lobes: 0.92, reach: 0.27, swirl: "${pick:-0.0007,0.0007}", mirror: false}
  form: ${deal:${vary.lace},${vary.blossom},${vary.star},${vary.urchin},${vary.pinwheel}}
  look: >-                        # A style, a palette, and a shift, which at 2 puts the cool colours inside.
    ${deal:[ink,abyss,0],[ink,aurora,0],[ink,delft,0],[ink,dusk,2],[ink,fern,2],[ink,flamingo,2],[ink,fuchsia,0],
    [ink,iris,0],[ink,kingfisher,0],[ink,lapis,2],[ink,orchid,0],[ink,oxblood,2],[ink,peacock,0],[ink,plum,0],
    [ink,reef,2],[ink,saffron,2],[ink,malachite,2],[glow,abyss,0],[glow,aurora,0],[glow,aurora,2],[glow,delft,0],
    [glow,ember,0],[glow,fuchsia,0],[glow,hokusai,0],[glow,iris,0],[glow,kingfisher,0],[glow,lacquer,0],
    [glow,lapis,2],[glow,oxblood,0],[glow,peacock,0],[glow,plum,0],[glow,saffron,0],[glow,sumi,0],[glow,verdigris,0]}

steps: ${vary.form.steps}

species:                          # Listed from the centre outward.
  nucleus: 1600
  capsule: 1800
  shell: 2000
  veil: 2200
  spine: 2400

system:
  core: ${between:0.018,0.034}    # A small core lets trails fold like silk.
  friction: ${between:0.045,0.08}
  pace: 0.0022
  swirl: ${vary.form.swirl}

rules:
  name: reciprocal
  radius: ${vary.form.reach}
  radius_spread: 0.5
  spread: 0.55
  reciprocity: ${between:0.6,0.9}
  balanced: true                  # Every seed then pushes outward equally hard.
  bias: -0.04
  cohesion: -0.8                  # Each species shuns its own kind, so none gathers into a tube.

start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${between:0.3,0.5}
  lobes: ${vary.form.lobes}
  patches: ${between:1.5,3.5}
  fold: ${deal:5,5,6,6,7,8,9,10}
  mirror: ${vary.form.mirror}

style:
  name: ${vary.look.0}
  dwell: 0.12                     # Nearly an engraving: resting particles do not blot.
  compression: 0.3
  zones: 0.22                     # Colour runs from heart to rim, so overlaps stay clean.
  relief: 4                       # Late growth lies on early growth, and shades it.
  feather: 0.3
  width: 0.0004
  bodies: 0

palette:
  name: ${vary.look.1}
  shift: ${vary.look.2}

view: {exposure: 0.65, margin: 0.045}
