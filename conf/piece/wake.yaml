# A woodcut of the sea. A boat rows through a colony of Clusters, and its eddies wind up the foam and the waves.
steps: 84
every: 4
species: {water: 54000, bubble: 2500, boil: 700}

# The physics of Clusters, in its own pixels: constant forces, no inertia, a drag and a speed cap.
system: {law: constant, boundary: periodic, size: [1000, 1000], friction: 1, pace: null,
         force: 0.1, drag: 0.2, max_speed: 40}
rules:                        # Bubbles and boils push the water away, which breaks up the foam.
  name: zero
  matrix: [[-0.3, -4, -6], [0, -3, -3], [0, 0, -3]]
  radius: [[5, 7, 14], [5, 10, 16], [5, 5, 16]]
start: {name: uniform, evenness: 0.8}

vary:
  tools:                      # Below, `*boat` takes one as it is, and `<<` changes some of its keys.
    - &boat {kind: boat, step: 1, steps: 84, radius: '${between:42,70}', strength: '${between:0.9,1.2}',
             path: [[40,'${between:350,650}'], [350,'${between:100,900}'], [650,'${between:350,650}'], [880,500]]}
    - &skiff {<<: *boat, radius: '${between:32,42}', strength: '${between:0.6,0.8}'}
    - &whirl {kind: stir, step: 1, steps: 84, path: [[500,500]], radius: 380, strength: 0.06}
  # A scene is how near it is seen, and then its events.
  alone: ['${between:1.3,1.6}', [*boat]]
  close: ['${between:1.7,2}', [{<<: *boat, radius: '${between:40,48}', strength: 1.25}]]
  winding: [1.2, [{<<: *skiff, path: [[40,300], [300,'${between:750,1000}'], [500,'${between:50,300}'], [880,560]]}]]
  race: [1.25, [{<<: *skiff, path: [[30,420], [300,'${between:150,450}'], [550,'${between:400,650}'], [880,500]]},
                {<<: *skiff, path: [[20,660], [400,'${between:560,760}'], ['${between:640,700}',640]]}]]
  maelstrom: [1.85, [{<<: *boat, radius: 46, strength: 0.2, path: [[470,490], [380,640], [740,660], [690,420]]},
                    *whirl, {<<: *whirl, radius: 200, strength: '${between:0.08,0.12}'}]]
  scene: >-
    ${deal:${.alone},${.alone},${.alone},${.alone},${.alone},${.alone},${.close},${.close},${.close},${.close},
    ${.winding},${.winding},${.winding},${.race},${.maelstrom}}
  # A heading, a tilt, and the share of sky.
  view: ${deal:[-30,1,0.2],[25,0.7,0],[150,0,0],[205,0.6,0],[-20,1,0.28],[-152,1,0.22],[190,1,0.3],[-30,0,0],[25,0.3,0]}
  # The tones of the water, from one side of the sheet to the other.
  day: ${deal:[0.9,0.6,0.2,0.1],[0.15,0.3,0.85],[0.85,0.8,0.25,0.2],[0.95,0.65,0.85],[0.15,0.3,0.85,0.3,0.15]}
  night: ${deal:[0.75,0.3,0.15,0.1],[0.12,0.2,0.6,0.2,0.12],[0.6,0.25,0.15,0.3]}
  inks: >-                    # A palette, which of its colours the water and its glints take, and the tones.
    ${deal:[hokusai,1,3,${.day}],[cyanotype,4,2,${.day}],[celadon,4,3,${.day}],[kingfisher,4,3,${.day}],
    [glacier,1,2,${.day}],[graphite,1,3,${.day}],[hokusai,1,4,${.night}],[sumi,1,2,${.night}],
    [ukiyo,2,3,${.night}],[haeckel,3,2,${.night}],[cyanotype,4,3,${.night}]}
events: ${vary.scene.1}

style:
  name: gouge
  nearness: ${vary.scene.0}
  heading: ${vary.view.0}
  tilt: ${vary.view.1}
  sky: ${vary.view.2}
  swell: ${between:0.035,0.095}
  wind: ${between:0.6,1}
  tones: ${vary.inks.3}
  slant: ${between:-50,50}
  water: ${vary.inks.1}
  glint: ${vary.inks.2}
palette: {name: '${vary.inks.0}'}
view: {zoom: 1.02}            # The edges, where the world wraps, are trimmed off.
