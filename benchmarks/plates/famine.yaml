# A bloom of creatures that may be too few, or starve, or be drawn before it has risen.
steps: ${pick:20,60,330,330,330}
every: 2
vary:
  form: ${pick:[450,0.0019],[600,0.001],[750,0],[900,-0.001],[1050,-0.0019]}
system:
  name: creatures
  size: [1500, 2100]
  founders: ${pick:6,40,900,900}
  speed: [0.05, 0.2]
  agility: 0.05
  sight: 30
  reach: 1.5
  maturity: 120
  hunger: {birth: 4, burn: "${pick:0.008,0.008,0.008,0.06}"}
  food:
    start: 500
    rate: 0
    meadows:
      - {at: ["${vary.form.0}", 1945], radius: 68}
events:
  - {kind: push, step: 1, steps: 225, radius: 3000, strength: 0.0079, path: [["${vary.form.0}", 2100]]}
  - {kind: stir, step: 1, steps: 150, radius: 900, strength: "${vary.form.1}", path: [["${vary.form.0}", 2100]]}
  - {kind: stir, step: 110, steps: 9999, radius: 460, strength: "${between:-0.028,-0.016}",
     path: [["${between:430,520}", "${between:1100,1400}"]]}
  - {kind: stir, step: 110, steps: 9999, radius: 460, strength: "${between:0.016,0.028}",
     path: [["${between:980,1070}", "${between:1100,1400}"]]}
  - {kind: push, step: 215, steps: 9999, radius: 3000, strength: 0.003, path: [[750, 1420]]}
style:
  name: bodies
  shoal: {leaders: 12, largest: 0.16, hierarchy: 0.5, company: 30}
  water: {depth: "${pick:0,0,4}"}
palette: ${pick:haeckel,abyss,ember,verdigris,cajal,lichen,lacquer,reef,delft,peacock,garnet,orchid,heather}
view:
  margin: 0.04
