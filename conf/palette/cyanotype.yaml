# Prussian blues and a trace of brass.
paper: "#f4f3ec"
night: "#071426"
colours: ["#0f2a55", "#2668b0", "#4aa3d4", "#c9973f", "#27508f"]
