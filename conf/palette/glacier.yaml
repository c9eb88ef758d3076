# Blue ice with a touch of alpenglow.
paper: "#eaf1f4"
night: "#0a1c28"
colours: ["#12303f", "#2a86a8", "#6dbccb", "#47649c", "#e08a5a"]
