# Indigo through lilac to candlelight, in order.
paper: "#f4ede4"
night: "#070615"
colours: ["#3c55c8", "#8a6ee0", "#ee9cb4", "#fbe0b8", "#f5a030"]
