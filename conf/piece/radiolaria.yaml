# A symmetric colony unfolds in open water, and its whole growth is one exposure.
vary:
  # The steps; the start's fold, lobes and hollow; the rules' reach; the swirl; and whether there is a mirror.
  blossom:  [150, "${pick:5,6,7,8}", "${between:0.75,0.92}", 0.4, 0.23, 0, true]
  star:     [115, "${pick:5,7,8,9}", 0.95, 0.42, 0.19, 0, true]
  crystal:  [85, "${pick:6,7}", 1, 0.5, 0.14, 0, true]
  frost:    [85, "${pick:8,9,10}", 1, 0.45, 0.13, 0, true]
  lace:     [150, "${pick:9,10,12}", 0.8, 0.5, 0.18, 0, true]
  diatom:   [150, "${pick:14,16,18}", 0.8, 0.6, 0.16, 0, true]
  pinwheel: [125, "${pick:7,8,9,10}", 0.92, 0.4, 0.25, "${pick:-0.0007,0.0007}", false]
  form: ${deal:${vary.blossom},${vary.star},${vary.crystal},${vary.frost},${vary.lace},${vary.diatom},${vary.pinwheel}}
  look: >-                        # A style, a palette, and a shift, which at 2 puts the cool colours inside.
    ${deal:[ink,abyss,0],[ink,persimmon,2],[ink,delft,0],[ink,dusk,2],[ink,fern,2],[ink,flamingo,2],[ink,fuchsia,2],
    [ink,iris,0],[ink,kingfisher,0],[ink,lapis,2],[ink,orchid,1],[ink,oxblood,2],[ink,peacock,0],[ink,plum,2],
    [ink,reef,2],[ink,saffron,2],[glow,abyss,0],[glow,aurora,0],[glow,glacier,0],[glow,delft,0],
    [glow,amber,0],[glow,lagoon,0],[glow,cyanotype,0],[glow,iris,0],[glow,kingfisher,0],[glow,lacquer,1],
    [glow,lapis,2],[glow,oxblood,0],[glow,peacock,0],[glow,plum,0],[glow,saffron,0],[glow,sumi,0],[glow,verdigris,0]}

steps: ${vary.form.0}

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
  swirl: ${vary.form.5}

rules:
  name: reciprocal
  radius: ${vary.form.4}
  radius_spread: 0.5
  spread: 0.45
  reciprocity: ${between:0.85,1}
  balanced: true                  # Every seed then pushes outward equally hard.
  bias: -0.04
  cohesion: -0.8                  # Each species shuns its own kind, so none gathers into a tube.

start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${vary.form.3}
  lobes: ${vary.form.2}
  patches: ${between:1.5,3.5}
  fold: ${vary.form.1}
  mirror: ${vary.form.6}

style:
  name: ${vary.look.0}
  dwell: 0.12                     # Nearly an engraving: resting particles do not blot.
  compression: 0.45
  zones: 0.17                     # Colour runs from heart to rim, so overlaps stay clean.
  relief: 4                       # Late growth lies on early growth, and shades it.
  feather: 0.22
  smoothing: 12
  width: 0.0004
  bodies: 0

palette:
  name: ${vary.look.1}
  shift: ${vary.look.2}

view: {exposure: 0.65, margin: 0.045}
