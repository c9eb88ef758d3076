# Orange fruit against a violet dusk.
paper: "#f7ead9"
night: "#1a1426"
colours: ["#2e2345", "#e8632b", "#eea13c", "#6a5a9c", "#b8352f"]
