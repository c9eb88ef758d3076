# A symmetric colony unfolds in open water round its glass skeleton, and its whole growth is one exposure.
vary:                             # Choices that several keys share. `deal` is slow to repeat itself; `pick` is blind.
  blossom:  {steps: 135, fold: "${deal:5,7}", lobes: 0.9, reach: 0.21, swirl: 0, mirror: true}
  frost:    {steps: 85, fold: "${deal:6,8,9}", lobes: 1, reach: 0.135, swirl: 0, mirror: true}
  sun:      {steps: 150, fold: "${deal:10,12,14}", lobes: 0.8, reach: 0.17, swirl: 0, mirror: true}
  pinwheel: {steps: 125, fold: "${deal:5,7,9}", lobes: 0.9, reach: 0.24, swirl: "${pick:-7e-4,7e-4}", mirror: false}
  form: ${deal:${vary.blossom},${vary.frost},${vary.sun},${vary.pinwheel}}
  # In ink a closed shell looks flat, so it is cut open. A palette's shift of 2 puts the cool colours inside.
  ink:  {style: ink, aperture: "${between:0.42,0.6}", colours: "${deal:[persimmon,2],[delft,0],[dusk,2],
         [flamingo,2],[fuchsia,2],[iris,0],[kingfisher,0],[lapis,2],[oxblood,2],[peacock,0],[reef,2],[saffron,2]}"}
  glow: {style: glow, aperture: "${deal:0,0,0.44,0.52}", colours: "${deal:[abyss,0],[aurora,0],[glacier,0],[delft,0],
         [amber,0],[lagoon,0],[cyanotype,0],[iris,0],[kingfisher,0],[lacquer,1],[oxblood,0],[peacock,0],[plum,0],[sumi,0]}"}
  look: ${deal:${.ink},${.ink},${.glow},${.glow},${.glow}}

steps: ${vary.form.steps}
species: {nucleus: 1600, capsule: 1800, shell: 2000, veil: 2200, spine: 2400}     # From the centre outward.

system:
  core: ${between:0.018,0.034}    # A small core lets trails fold like silk.
  friction: ${between:0.045,0.08}
  pace: 0.0022
  swirl: ${vary.form.swirl}

rules:
  name: reciprocal
  radius: ${vary.form.reach}
  radius_spread: 0.5
  spread: 0.45
  reciprocity: ${between:0.85,1}
  balanced: true                  # Every seed then pushes outward equally hard.
  bias: -0.04
  cohesion: -0.8                  # Each species shuns its own kind, so none gathers into a tube.

start:
  name: flower
  radius: ${between:0.22,0.3}
  hollow: ${between:0.4,0.55}
  lobes: ${vary.form.lobes}
  patches: ${between:1.5,3.5}
  fold: ${vary.form.fold}
  mirror: ${vary.form.mirror}

style:
  name: ${vary.look.style}
  dwell: 0.12                     # Nearly an engraving: resting particles do not blot.
  compression: 0.45
  zones: 0.17                     # Colour runs from heart to rim, so overlaps stay clean.
  relief: 4                       # Late growth lies on early growth, and shades it.
  feather: 0.22
  smoothing: 12
  width: 0.0004
  bodies: 0
  skeleton:                       # style.skeleton.radius=0 leaves the colony naked.
    radius: ${between:0.35,0.46}
    pore: ${between:0.036,0.06}
    aperture: ${vary.look.aperture}
    nucleus: ${between:0.4,0.62}
    horns: ${deal:0,0.2,0.3,0.36,0.42,0.5,0.6}
    needles: ${deal:0,50,140}

palette: {name: '${vary.look.colours.0}', shift: '${vary.look.colours.1}'}
view: {exposure: 0.65, margin: 0.06}
