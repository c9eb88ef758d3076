# Ultramarine and gold leaf.
paper: "#f1eee4"
night: "#0c1650"
colours: ["#141c5c", "#2a47c4", "#dba532", "#4f86d8", "#b9772a"]
