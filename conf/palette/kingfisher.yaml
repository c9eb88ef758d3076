# A turquoise back and an orange breast.
paper: "#f3f2ea"
night: "#06202c"
colours: ["#0b2c44", "#0a93b8", "#ec7420", "#22b5b0", "#1c5aa6"]
