# Grey-green glaze and a red seal.
paper: "#e8efe6"
night: "#0f2221"
colours: ["#1d3a38", "#4d9a86", "#c8503c", "#86b5a0", "#2f6f78"]
