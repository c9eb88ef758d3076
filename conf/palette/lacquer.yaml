# Black, vermilion and gold.
paper: "#f5efe3"
night: "#0e0b0c"
colours: ["#1c1a20", "#d7301f", "#cf9f3a", "#8c1c2b", "#e2662c"]
