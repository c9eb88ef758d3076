# Blue-violet petals with a yellow beard.
paper: "#f1eff6"
night: "#171238"
colours: ["#241a58", "#5e4cc8", "#9a7fe0", "#e6ac2e", "#3a70c0"]
