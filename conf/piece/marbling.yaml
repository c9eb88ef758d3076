# Marbled paper: inks float on a bath of particles, and combs and quills draw them into a pattern.
steps: 24
every: 24
species: {water: 160000}
# Thick water moves only while something pushes it. The bath is centred on [1,1], and overlaps the sheet.
system: {boundary: periodic, size: [2, 2], friction: 1, core: 0.9, pace: null, force: 0.00001}
rules: {name: zero, radius: 0.002}
start: {shape: box, radius: 0.25, stretch: [1, 1.25], evenness: 1}
view: {crop: [0.315, 0.26, 0.685, 0.74]}

vary:
  tools:                          # Below, `*comb` takes one as it is, and `<<` changes some of its keys.
    - &comb {kind: comb, step: 1, steps: 1, path: [[1,0],[1,1]], radius: 0.07, weave: 0,
             gap: '${between:0.035,0.06}', strength: '${between:0.055,0.08}'}
    - &rake {<<: *comb, step: 3, gap: '${between:0.18,0.38}', radius: 0.04, strength: -0.3}
    - &quill {<<: *rake, gap: 0.85, radius: 0.025, strength: '${pick:0.48,0.48,-0.48}'}
    - &wave {<<: *comb, step: 22, path: [[0,'${between:0,2}'],[3,1]], radius: 1, gap: 0.7, strength: 0.15}
    - &swing {<<: *wave, step: 20, path: [['${between:0.6,1.4}',0],[1,3]], gap: 0.62, strength: 0.34}
    - &curl {kind: stir, step: 4, steps: 9, path: [[1,1]], radius: 0.42, strength: '${pick:0.45,-0.45}'}
  # A pattern is how the ink is laid, the width of a band, the spots, and then the strokes.
  ribbon: [streaks, 0.014, none, [*comb, *swing, *wave]]
  feather: [streaks, 0.014, none, [*comb, *rake, *wave]]
  frond: [streaks, 0.016, none, [*comb, *quill, *wave]]
  peacock: [streaks, 0.014, none, [{<<: *comb, gap: 0.034, strength: 0.045},
            {<<: *comb, step: 2, path: [[1.12,1],[1.12,1.52]], gap: 0.24, strength: 0.22, weave: 0.5}]]
  snail: [streaks, 0.016, none, [*comb, {<<: *curl, steps: 5, radius: 0.8, path: [['${pick:0.88,1.12}','${pick:0.85,1.15}']]}]]
  foam: [streaks, 0.012, lace, [{<<: *curl, steps: 7, radius: 0.5}]]
  tide: [streaks, 0.014, lace, [*swing, *wave]]
  agate: [streaks, 0.012, eye, [{<<: *curl, steps: 2, radius: 0.7}, *swing]]
  chevron: [streaks, 0.014, none, [{<<: *comb, gap: 0.11, radius: 0.04, strength: 0.12},
            {<<: *comb, step: 2, path: [[1.055,1],[1.055,0]], gap: 0.11, radius: 0.04, strength: 0.12}, *swing, *wave]]
  turkish: [stones, 0.014, shell, [{<<: *rake, gap: 0.36, strength: 0.26}, *wave]]
  plume: [stones, 0.02, none, [*quill, *wave]]
  flame: [stones, 0.02, none, [{<<: *rake, gap: 0.2}, *swing, *wave]]
  pool: [rings, 0.009, none, [{<<: *comb, gap: 0.11, radius: 0.15, strength: 0.03}, *wave]]
  heart: [rings, 0.009, none, [*quill, *wave]]
  wing: [rings, 0.012, none, [{<<: *rake, strength: 0.22}, {<<: *curl, steps: 2, radius: 0.7}]]
  eddy: [stones, 0.016, none, [{<<: *curl, steps: 6, radius: 0.5}]]
  pattern: >-
    ${deal:${.ribbon},${.feather},${.frond},${.peacock},${.snail},${.foam},${.tide},${.agate},
    ${.chevron},${.turkish},${.plume},${.flame},${.pool},${.heart},${.wing},${.eddy}}
  inks: >-                        # A palette, and the colours that are used, from dark to light.
    ${deal:[haeckel,[0,3,1,2]],[hokusai,[0,1,3,2]],[ukiyo,[0,2,1,3]],[lacquer,[0,0,1,2]],[celadon,[0,4,3,2]],
    [peacock,[0,1,2]],[sumi,[0,1,2]],[oxblood,[0,1,2]],[cyanotype,[0,4,1,3]],[malachite,[0,4,3]],
    [terracotta,[0,3,1,2]],[garnet,[0,3,1,4]],[lapis,[0,0,1,2]]}
events: ${vary.pattern.3}

style: {name: marble, ink: '${vary.pattern.0}', band: '${vary.pattern.1}', spots: '${vary.pattern.2}',
        inks: '${vary.inks.1}',
        tide: '${deal:[0.9,0.7,0.1,0.4,0.9],[0,0.3,1,0.4,0],[0.95,0.6,0.3,0],[0,0.25,0.6,0.95],[0.9,0.3,0,0.5,0.9]}'}
palette: {name: '${vary.inks.0}'}
