# Indigo, vermilion and straw, as in a woodblock print.
paper: "#efe5cf"
night: "#10203a"
colours: ["#16294d", "#2f6f9f", "#d0563a", "#78a7b5", "#c9a25e"]
