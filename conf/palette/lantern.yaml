# From deep blue through sea glass to a flame, in order, for bodies of many species.
paper: "#f3ecdc"
night: "#050a12"
colours: ["#2b6fb0", "#3fb5c8", "#cfe8dc", "#f2b65a", "#e8623c"]
