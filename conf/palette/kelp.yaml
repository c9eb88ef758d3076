# Bottle green through straw to rust, in order.
paper: "#f2eedd"
night: "#030d0c"
colours: ["#12867c", "#4dbb7c", "#e4e68c", "#f4b040", "#d04a26"]
