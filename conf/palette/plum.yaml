# Damson skin and amber flesh.
paper: "#f5ebe8"
night: "#240e24"
colours: ["#3a1438", "#9c2a6c", "#dc6a6a", "#e0a24a", "#6a3c94"]
