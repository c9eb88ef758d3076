# Young and old greens, and a fox.
paper: "#f1f2e2"
night: "#0c1c12"
colours: ["#16301e", "#3f8a3c", "#93b23e", "#1f6c5a", "#d9822e"]
