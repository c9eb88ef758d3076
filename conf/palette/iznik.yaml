# Cobalt, turquoise and tomato red, as on a tile.
paper: "#f5f4ee"
night: "#0c1a3c"
colours: ["#16286c", "#1c9ca8", "#cf3a2c", "#2c5cb8", "#2c8c5c"]
