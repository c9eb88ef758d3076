# Saffron, chilli and tamarind.
paper: "#faefd6"
night: "#22120a"
colours: ["#48200e", "#e58a12", "#c8401c", "#e0b030", "#8c2c4c"]
