# A small dish of microbes that may have too few founders, or too little to eat.
steps: ${integer:60,320}
every: 4
system:
  name: microbes
  size: [320, 320]
  founders:
    count: ${pick:3,6,12,30,60}
    sowing: ${pick:scatter,scatter,scatter,scatter,streak}
    spread: 0.72
  body:
    agility: ${between:0.05,0.12}
  medium:
    richness: ${between:12,36}
    patchiness: 0.15
    rim: 0.3
  mutation: ${between:0.15,0.35}
style:
  name: stain
  ground: ${pick:paper,paper,paper,night}
  rings: ${integer:3,6}
view: {margin: 0.06}
palette:
  name: ${pick:haeckel,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet}
  shift: ${integer:0,4}
