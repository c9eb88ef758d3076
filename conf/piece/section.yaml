# Stained sections of unknown stems. Seven species sort themselves into pith, bundles and sheaths.
steps: 100
every: 10
# They start in rings, in this order. The style makes pith of those that end up loose, and wood of those that clump.
species: {heart: 1500, second: 2400, third: 2400, fourth: 2400, fifth: 2400, sixth: 2400, rim: 2400}

vary:
  # Ways to cut and mount the colony. `<<` takes one, and changes some of its keys.
  rays: &stem {fold: '${integer:6,9}', pleats: '${integer:2,3}', hollow: 0.2, lobes: '${between:0.3,0.6}',
               wind: 0, stretch: 1, size: '${between:0.6,0.7}', aside: 0.42, earlier: 0}
  close: {<<: *stem, fold: '${integer:7,10}', pleats: '${integer:2,4}', size: '${between:0.76,0.86}', aside: 0.6}
  few: {<<: *stem, pleats: '${integer:2,3}', size: '${between:0.48,0.55}', aside: 0.65, earlier: 4}
  oval: {<<: *stem, stretch: '${between:1.25,1.45}', size: 0.46, aside: 0, lobes: 0.3}
  near: {<<: *stem, fold: '${integer:6,10}', pleats: 2, hollow: 0, size: 0.45, aside: 0}
  coil: {<<: *stem, fold: '${integer:8,13}', pleats: 2, hollow: 0.55, lobes: 0.2, wind: '${between:2,3}',
         size: 0.46, aside: 0}
  cut: ${deal:${.rays},${.close},${.few},${.oval},${.near},${.coil},${.coil},${.close},${.few}}
  light: >-                       # A palette, the microscope's field, and how deeply the dye soaks in.
    ${deal:[hokusai,bright,0.4],[celadon,bright,0.4],[delft,bright,0.3],[garnet,bright,0.3],[graphite,bright,0.4],
    [verdigris,bright,0.4],[kingfisher,bright,0.4],[cyanotype,bright,0.4],[abyss,dark,0.2],[iznik,dark,0.2],
    [malachite,dark,0.2],[fern,dark,0.2],[reef,dark,0.1],[abyss,fluorescent,0.2],[lichen,fluorescent,0.2],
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
  lobes: ${vary.cut.lobes}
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
  pose: {wind: '${vary.cut.wind}', pleats: '${vary.cut.pleats}', stretch: '${vary.cut.stretch}', lean: 0.12}

palette: {name: '${vary.light.0}'}
