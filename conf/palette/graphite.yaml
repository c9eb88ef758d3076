# Pencil greys and one red.
paper: "#f3f1ec"
night: "#0c0d0f"
colours: ["#1b1d22", "#59616e", "#d9412b", "#7f8794", "#3a3f49"]
