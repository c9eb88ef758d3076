# Moss, sulphur and rust on stone.
paper: "#f2f0e3"
night: "#0c110c"
colours: ["#263b26", "#7d9c32", "#d9a620", "#3b8a7a", "#c8562b"]
