# Green and violet curtains on a polar night.
paper: "#f2f4f2"
night: "#070b16"
colours: ["#1d2a52", "#18b58a", "#7c5ce0", "#2b9fd8", "#e2569b"]
