# Stained sections of unknown stems and leaves. Seven species sort themselves into pith, bundles and sheaths.
steps: 100
every: 10
# They start in rings, in this order. The style makes pith of those that end up loose, and wood of those that clump.
species: {heart: 1500, second: 2400, third: 2400, fourth: 2400, fifth: 2400, sixth: 2400, rim: 2400}

vary:
  # Ways to cut and mount the colony. `<<` takes the first, and changes some of its keys.
  whole: &stem {fold: '${integer:5,8}', pleats: 3, hollow: 0.2, wind: 0, fan: 0, size: 0.45, aside: 0, earlier: 0}
  few: {<<: *stem, pleats: '${pick:1,2}', size: '${between:0.46,0.54}', aside: 0.55, earlier: 4}
  near: {<<: *stem, fold: '${integer:6,11}', pleats: 1, hollow: 0, size: '${between:0.62,0.7}', aside: 0.25}
  rays: {<<: *stem, pleats: 2, size: '${between:0.6,0.66}', aside: 0.45}
  close: {<<: *stem, fold: '${integer:6,9}', size: '${between:0.78,0.86}', aside: 0.62}
  fan: {<<: *stem, fold: '${integer:8,12}', pleats: 1, fan: '${between:0.25,0.36}', size: '${between:0.5,0.6}'}
  coil: &coil {<<: *stem, fold: '${integer:10,15}', pleats: 1, hollow: 0.6, wind: '${between:2.2,3}'}
  leaf: {<<: *coil, fold: '${integer:8,11}', pleats: 2, hollow: 0.5, wind: '${between:0.85,1.1}'}
  cut: ${deal:${.whole},${.few},${.near},${.rays},${.close},${.fan},${.coil},${.leaf}}
  light: >-                       # A palette, the microscope's field, and how deeply the dye soaks in.
    ${deal:[abyss,bright,0.4],[celadon,bright,0.4],[delft,bright,0.3],[garnet,bright,0.3],[graphite,bright,0.4],
    [verdigris,bright,0.4],[kingfisher,bright,0.4],[cyanotype,bright,0.4],[hokusai,dark,0.2],[iznik,dark,0.2],
    [sumi,dark,0.2],[fern,dark,0.2],[heather,dark,0.2],[abyss,fluorescent,0.2],[lichen,fluorescent,0.2],
    [kingfisher,fluorescent,0.2]}

system: {boundary: dish, size: [1.5, 1.5], core: 0.5, friction: 0.3, pace: 0.0008}

rules:
  name: reciprocal
  radius: ${between:0.065,0.1}    # About the size of a bundle.
  radius_spread: 0.25
  spread: 0.17
  balanced: true
  bias: 0.048                     # With this core, a pull of 0.073 neither swells nor shrinks a tissue.
  cohesion: 0.12

start:
  name: stem
  radius: 0.32
  lobes: ${between:0.6,1}
  patches: ${between:1.7,3.2}       # How far the rings are folded into rays.
  fold: ${vary.cut.fold}
  mirror: true
  hollow: ${vary.cut.hollow}

style:
  name: section
  field: ${vary.light.1}
  soak: ${vary.light.2}
  hairs: ${deal:0,0,0.035}
  slide: {size: '${vary.cut.size}', aside: '${vary.cut.aside}', earlier: '${vary.cut.earlier}'}
  pose: {wind: '${vary.cut.wind}', fan: '${vary.cut.fan}', pleats: '${vary.cut.pleats}', lean: '${between:0,0.2}'}

palette: {name: '${vary.light.0}'}
