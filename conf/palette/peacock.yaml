# Teal, royal blue and gold.
paper: "#f3f0e6"
night: "#060d12"
colours: ["#10284a", "#0d9a8c", "#d6a228", "#2a62c9", "#8a3fa0"]
