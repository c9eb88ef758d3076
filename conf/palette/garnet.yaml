# Wine reds against a cold green.
paper: "#f6f0ea"
night: "#13090e"
colours: ["#3d1226", "#c01f4a", "#ee7d6a", "#3f8c94", "#d49a4a"]
