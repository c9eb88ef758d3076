# Cobalt glaze with orange peel.
paper: "#f6f5f0"
night: "#0a0e1e"
colours: ["#182468", "#2f55cf", "#e2702a", "#5f92dc", "#d9a23a"]
