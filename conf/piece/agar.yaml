# A Petri dish: a few of the founders survive, and their islands grow into fronds of many strains.
steps: 640
every: 4

system:
  name: microbes

style: stain

view:
  margin: 0.06

palette:
  name: ${pick:haeckel,abyss,ember,verdigris,orchid,cyanotype,cajal,lichen,lacquer,aurora,reef,delft,heather,peacock,garnet}
  shift: ${integer:0,4}
