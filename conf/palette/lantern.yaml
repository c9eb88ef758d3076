# Deep blue through sea glass to a flame. It is in order, for bodies of many species.
paper: "#f3ecdc"
night: "#040912"
colours: ["#2a62c4", "#27b0d0", "#bfeadc", "#f7b648", "#ea5230"]
