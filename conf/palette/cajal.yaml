# Sepia, lamp black and a red correction.
paper: "#f1e8d4"
night: "#14100c"
colours: ["#2a211b", "#9a5a2b", "#c2391f", "#b88a45", "#5f5648"]
