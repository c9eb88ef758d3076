# Coral in turquoise water.
paper: "#f8f2e9"
night: "#08131a"
colours: ["#12424f", "#f0604d", "#14a3a8", "#f2a03d", "#c23b6b"]
