# Cherry blossom on dark bark.
paper: "#faeeec"
night: "#1f1420"
colours: ["#40243a", "#dc5a80", "#ea97a0", "#a3386a", "#7f9a6a"]
