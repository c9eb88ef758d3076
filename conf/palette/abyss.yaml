# Deep-sea blues with one coral flash.
paper: "#f1f3f0"
night: "#050c18"
colours: ["#12305e", "#1b8fb5", "#35b8a6", "#ff6f59", "#3d62c9"]
