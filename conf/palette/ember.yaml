# Coals and flame, cooled by smoke.
paper: "#f6eee2"
night: "#120a0a"
colours: ["#4a1c16", "#e0481f", "#ee9a26", "#a3213f", "#55708a"]
