# Scarlet petals and glaucous leaves.
paper: "#f6f1e6"
night: "#10191a"
colours: ["#1a2a2a", "#e0342a", "#ee7c3c", "#5c8c78", "#a81c34"]
