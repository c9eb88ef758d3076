# Violet and magenta, with pollen.
paper: "#f7f1ee"
night: "#100a18"
colours: ["#38204f", "#d23c7c", "#f08a5d", "#7859cf", "#d9a441"]
