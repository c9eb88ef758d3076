# An initial planted as an orchard. Seeds fall from the letter and gather; read upward, their trails are trees.
# Give your own with text=Moss or mask=IMAGE. Raise start.radius for a long text, and the trees get smaller.
text: >-
  ${pick:A,B,C,D,E,F,G,H,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,'&',a,b,d,e,g,h,k,n,p,s,y,'2','3','4','5','6','7','8','9'}
steps: 84
species: {wood: 14000, blossom: 6000}

system:
  size: [1, 1.1]
  core: 0.035                     # The core sets the girth of a trunk.
  friction: 0.35
  pace: 0.0016

rules:
  name: zero
  own: 1
  next: 1
  previous: 1
  radius: ${between:0.065,0.08}
  # Everyone attracts, from ever further off: so twigs join into boughs, and boughs into trunks.
  keyframes: [{step: 1, reach: 0.18}, {step: 18, reach: 0.4}, {step: 42, reach: 1}]

events:                           # A `set` event turns a dial midway. Here the fall begins, and quickens.
  - {kind: set, step: 4, key: system.gravity, value: ['${between:-0.00015,0.00015}', 0.00045]}
  - {kind: set, step: 35, key: system.gravity, value: [0, 0.0007]}

start: {radius: 0.46, evenness: 0.9, layering: 0.7, patches: 4}

style:
  name: ${pick:ink,ink,glow}
  fade: -0.5                      # Below 0, the start is boldest.
  dwell: 0.2
  drift: 1                        # Twigs and leaves take the next species' colour.
  tip: start
  bodies: 0.0016

palette:
  name: ${pick:haeckel,ember,lacquer,verdigris,peacock,garnet,delft,lichen,cajal,reef,aurora,orchid,abyss}

view: {margin: 0.1}
