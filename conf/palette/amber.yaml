# Resin and honey, in one warm key.
paper: "#f8efdc"
night: "#181006"
colours: ["#38200c", "#c87414", "#e3a82a", "#9c4414", "#dc8a3c"]
