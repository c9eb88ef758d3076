# Magenta and purple, as bright as the flower.
paper: "#f7f1f3"
night: "#150c2a"
colours: ["#26164c", "#dc2c80", "#8838c0", "#f07068", "#3c58c8"]
