# Fired clay and a teal tile.
paper: "#f3e4d2"
night: "#21120e"
colours: ["#3a2018", "#c4562e", "#dc935a", "#2f7078", "#93342a"]
