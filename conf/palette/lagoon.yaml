# Shallow water over sand.
paper: "#edf5f0"
night: "#04242a"
colours: ["#083840", "#0fa09a", "#5cc4a8", "#1874a0", "#e8b048"]
