# Descent as a river of threads; for any system with births.
name: lineage
ground: paper
threads: 9000
width: 0.0004
trunk: 0.014
parting: 1
spread: 0.6
meander: 0.3
curl: 0.9
buds: 0.0011
inset: 0.07
