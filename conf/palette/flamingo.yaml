# Pink feathers over a lagoon.
paper: "#fbefe8"
night: "#0b2430"
colours: ["#153a48", "#ee5f72", "#f29a78", "#2a8c98", "#c53a66"]
