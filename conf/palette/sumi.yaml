# Black ink, its washes, and gold.
paper: "#efe9dc"
night: "#161616"
colours: ["#17171a", "#4a4e58", "#c59a3c", "#787c86", "#a87a2c"]
