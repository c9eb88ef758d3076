# Copper and its patina.
paper: "#f2efe4"
night: "#08110f"
colours: ["#173f3a", "#2fa08a", "#cf6a32", "#c9a03c", "#4b7f95"]
