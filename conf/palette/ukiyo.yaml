# Slate blue, safflower red and peach.
paper: "#f2e6d4"
night: "#1a1a26"
colours: ["#262a40", "#cc4434", "#4a6c94", "#dd8f6c", "#c4a04c"]
