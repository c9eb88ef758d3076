# Slate, rust and ochre, as on a lithographed plate.
paper: "#f3ecdc"
night: "#0d1216"
colours: ["#1d3a4a", "#b5482a", "#d0952f", "#3f7f78", "#7a4a3a"]
