# A medusa rises through a shoal of others. Its arms and tentacles trail along the path that it swam.
steps: 300
every: 3

vary:
  # Where it starts, and the four places that the current comes from in turn.
  course: ${pick:[620,5000,-500,-4000,-7000],[880,-3500,2000,5500,8500],[950,-9000,7000,6000,-6000],[550,10500,-5500,-4500,7500],[400,-11000,-4500,3500,9500],[1100,12500,6000,-2000,-8000],[750,-6000,6000,-2000,2500]}
  # The largest bell, the length of a body, how fast the others get smaller, and how many there are.
  shoal: ${pick:[0.29,4.8,2,1],[0.26,5.4,1.6,4],[0.22,6.3,1.1,5],[0.2,6.8,0.6,3],[0.19,7,1,12]}

system:
  name: creatures
  size: [1500, 2100]           # The world's shape is the picture's.
  founders: 0
  speed: [0.3, 1.2]
  agility: 0.03
  sight: 30
  maturity: 400
  hunger: {birth: 9, burn: 0.008}
  food: {start: 0, rate: 0}

events:
  # A custom creature. The farther one sees, the larger it is drawn, and its ranges mix its bell's colour.
  - kind: spawn
    step: 1
    at: ["${vary.course.0}", 2040]
    radius: 0
    count: 1
    design:
      ranges: ${pick:[255,120,60],[90,255,60],[160,255,60],[120,60,255]}
      arms: ${pick:[eat,reproduce,eat,eat],[eat,reproduce,reproduce,eat],[damage,eat,reproduce,damage],[reproduce,eat,eat,reproduce],[eat,damage,reproduce,eat]}
      speed: 0.3
  # A push from far below is a current. Its source moves, so the current veers.
  - {kind: push, step: 1, steps: 300, radius: 30000, strength: 0.000515,
     path: [["${vary.course.1}", 12900], ["${vary.course.2}", 12900], ["${vary.course.3}", 12900], ["${vary.course.4}", 12900]]}
  # The young join on the way, with arms left to chance.
  - {kind: spawn, step: 150, at: [750, 1500], radius: 800, count: 150, design: {}}
  - {kind: spawn, step: 235, at: [750, 1450], radius: 1100, count: 450, design: {}}

style:
  name: bodies
  ground: ${pick:paper,night}
  largest: ${vary.shoal.0}
  length: ${vary.shoal.1}
  hierarchy: ${vary.shoal.2}
  specimens: ${vary.shoal.3}
  wakes: 0
  smoothing: 20

palette: ${pick:haeckel,abyss,ember,verdigris,cajal,lacquer,reef,delft,peacock,garnet,orchid,cyanotype}

view:
  margin: 0.02
