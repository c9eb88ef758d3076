# Marbled paper: inks float on a bath of particles, and combs, fans and styluses draw them into a pattern.
steps: 16
every: 16
species: {water: 220000}
# Thick water moves only while something pushes it. The bath is centred on [0,0], and overlaps the sheet.
system: {size: [1, 1.3], friction: 1, core: 0.9, pace: null, force: 0.00001}
rules: {name: zero, radius: 0.002}
start: {shape: box, radius: 0.5, stretch: [1, 1.3], offset: [-0.5, -0.65], evenness: 1}
view: {margin: 0, zoom: '${vary.lay.1}'}

vary:
  lay: ${deal:[0,1.33],[0,1.42],[0.08,1.4],[-0.08,1.4],[0.2,1.56],[-0.2,1.56]}   # A turn and a zoom.
  hub: ['${between:-0.09,0.09}', '${between:-0.12,0.06}']
  foot: ${pick:[0,0.33],[-0.2,0.3],[0.2,0.3],[0.24,0.15]}
  tools:                          # Below, `*comb` takes one as it is, and `<<` changes some of its keys.
    - &comb {kind: comb, step: 1, steps: 1, path: [[0,0],[0,1]], radius: 0.07, weave: 0,
             gap: '${between:0.035,0.06}', strength: '${between:0.055,0.08}'}
    - &frill {kind: fan, step: 1, steps: 1, path: ['${vary.hub}',[0,9]], radius: 0.08,
              tines: '${integer:30,56}', strength: -0.22}
    - &petals {<<: *frill, step: 2, tines: '${integer:6,12}', radius: 0.05, strength: -0.6}
    - &quill {<<: *comb, step: 3, gap: 0.85, radius: 0.04, strength: 0.4}
    - &curl {kind: stir, step: 4, steps: 7, path: [[0,0]], radius: 0.3, strength: '${pick:0.55,-0.55}'}
    - &wave {<<: *comb, step: 14, path: [[0,'${between:0,1}'],[9,0]], radius: 1, gap: '${between:0.6,0.9}'}
    - &rest {<<: *comb, strength: 0}
  # A pattern is an ink with its focus, glow, band and drops, and then three strokes.
  peacock: [streaks, [0,0], 0.33, 0.024, [], {<<: *comb, gap: 0.03, strength: 0.04}, *rest,
            {<<: *comb, step: 2, path: [[0.09,0],[0.09,0.4]], gap: 0.18, strength: 0.17, weave: 0.5}]
  feather: [streaks, [0,0], 0.38, 0.026, [], *comb, {<<: *quill, radius: 0.025}, *wave]
  flames: [streaks, [0,0.05], 0.36, 0.03, [], *comb, {<<: *quill, gap: 0.24}, {<<: *wave, gap: 0.4}]
  nautilus: [streaks, [0,0.09], 0.3, 0.026, [], *comb, {<<: *curl, steps: 10, radius: 0.55}, *rest]
  fire: [stones, [0,0.15], 0.52, 0.017, [], *comb, {<<: *quill, gap: 0.15, strength: -0.22}, *wave]
  frond: [streaks, [0,0], 0.4, 0.03, [[0,-0.28,0.13],[0,-0.13,0.13],[0,0.02,0.11],[0,0.14,0.08]],
          {<<: *quill, radius: 0.03, strength: 0.36}, {<<: *wave, strength: 0.14}, *rest]
  carnation: [rings, [0,-0.14], 0.25, 0.015, [], {<<: *frill, path: [[0,-0.14],[0,1]]},
              {<<: *petals, path: [[0,-0.14],[0,1]], strength: -0.4}, {<<: *quill, strength: 0.28, path: [[0.03,0],[-0.1,1]]}]
  dahlia: [rings, '${vary.hub}', 0.26, 0.016, [], *frill, *petals, {<<: *curl, steps: 2, radius: 0.6}]
  silk: [streaks, [0,0], 0.3, 0.024, [], {<<: *quill, gap: 0.36, radius: 0.06, strength: -0.4},
         {<<: *wave, gap: 0.55, strength: 0.16}, *rest]
  chevron: [rings, '${vary.hub}', 0.34, 0.026, [], {<<: *frill, tines: 4, radius: 0.2, strength: 0.45},
            {<<: *comb, step: 2, gap: 0.08}, {<<: *comb, step: 3, path: [[0.04,1],[0.04,0]], gap: 0.08}]
  galaxy: [stones, [0,0], 0.44, 0.014, [], {<<: *petals, tines: 2, radius: 0.1, strength: 1.2},
           {<<: *curl, radius: 0.6, steps: 5}, *rest]
  ebru: [stones, [0,0], 0.46, 0.014, [[0,0,0.14]], {<<: *frill, path: [[0,0],[0,1]], strength: -0.13},
         {<<: *petals, path: [[0,0],[0,1]], tines: 5, radius: 0.03}, {<<: *curl, radius: 0.5, steps: 1}]
  plume: [stones, [0,-0.05], 0.47, 0.018, [], {<<: *quill, radius: 0.02, strength: 0.36}, *wave, *rest]
  shell: [rings, '${vary.foot}', 0.52, 0.024, [], {<<: *frill, path: ['${vary.foot}',[0,0]], tines: 75},
          {<<: *petals, path: ['${vary.foot}',[0,0]], tines: 15, strength: -0.4}, *wave]
  paisley: [rings, [0,0.16], 0.27, 0.016, [], {<<: *frill, path: [[0,0.16],[0,0]]},
            {<<: *petals, path: [[0,0.16],[0,0]], tines: 1, strength: 1.15, radius: 0.035},
            {<<: *curl, path: [[0,-0.25]], radius: 0.45, steps: 3}]
  ribbon: [streaks, [0,0], 0.25, 0.021, [], *comb, {<<: *curl, steps: 2, radius: 0.9},
           {<<: *wave, step: 2, path: [[0,0],[0,9]], gap: 0.62, strength: 0.34}]
  pattern: >-
    ${deal:${.peacock},${.feather},${.flames},${.nautilus},${.fire},${.frond},${.carnation},${.dahlia},${.silk},
    ${.chevron},${.galaxy},${.ebru},${.plume},${.shell},${.paisley},${.ribbon}}

events: ['${vary.pattern.5}', '${vary.pattern.6}', '${vary.pattern.7}',
         {<<: *curl, step: 15, steps: 2, radius: 99, strength: '${vary.lay.0}'}]   # Last, the whole bath turns.

style: {name: marble, ink: '${vary.pattern.0}', focus: '${vary.pattern.1}',
        glow: '${vary.pattern.2}', band: '${vary.pattern.3}', drops: '${vary.pattern.4}'}

palette:
  name: >-
    ${deal:celadon,cyanotype,delft,dusk,flamingo,garnet,hokusai,kingfisher,
    lagoon,malachite,poppy,reef,ukiyo,verdigris}
