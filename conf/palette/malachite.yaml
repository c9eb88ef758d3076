# Banded greens in a gilt mount.
paper: "#eef1e6"
night: "#06201a"
colours: ["#0c3326", "#148a5a", "#62b784", "#d2a43c", "#0f6a68"]
