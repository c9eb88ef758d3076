# Ice blues with one coral flash, in order.
paper: "#f2f0e8"
night: "#040815"
colours: ["#3558d6", "#3f9fec", "#7fdcec", "#f2f0e0", "#ff7654"]
