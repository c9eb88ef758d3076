# Old rose, with slate blue and brass.
paper: "#f4e6e0"
night: "#1e1014"
colours: ["#3c1c24", "#b04858", "#dc8c7c", "#4c6480", "#c89454"]
