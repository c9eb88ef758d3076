# Sea green against gold and blood red, in order.
paper: "#f4ead6"
night: "#0c0708"
colours: ["#2aa6a8", "#f2e6c0", "#f6b64a", "#ea6a2c", "#c42c3c"]
