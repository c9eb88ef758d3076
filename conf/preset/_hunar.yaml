steps: 250
system: {law: constant, boundary: bounce, pace: null}
rules: {name: random, radius: 80}
start: uniform
style: {name: dots, ground: night}
palette:
  name: hunar
  colours: ["#58c24a", "#e8345a", "#f0a030", "#35bcd8", "#d65cc8", "#a99be8", "#1f9a8c"]
view: {margin: 0.03}
