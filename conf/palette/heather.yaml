# Moorland purple, sage and straw.
paper: "#f4efe9"
night: "#120f16"
colours: ["#3a2c44", "#9c5fa8", "#d0707a", "#6f8f72", "#cf9c55"]
