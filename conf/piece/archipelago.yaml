# A landscape-format field that wraps round, mapped by when life reached each place.
steps: 600
every: 5

system:
  name: microbes
  boundary: periodic
  size: [660, 440]
  founders: {count: 70, spread: 1}
  body: {agility: 0.5, thrust: 0.01, bite: 0.22}
  medium: {richness: 40, diffusion: 0.1, patchiness: 0.6, regrowth: 0}
  mutation: 0.1

style:
  name: contour
  field: arrival
  relief: 0.8
  terraces: 1
  nib: 0.0008
  interval: 0.005

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet}
  shift: ${integer:0,4}
