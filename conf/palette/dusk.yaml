# An evening sky, from apricot to indigo.
paper: "#f6ebe6"
night: "#1b1838"
colours: ["#2a2552", "#c8507c", "#f08c58", "#6858a8", "#e6b04c"]
