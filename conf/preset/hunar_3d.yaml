# Hunar Ahmad's 3D web page, with a random matrix.
defaults: [_hunar]
species: {green: 500, red: 500, yellow: 500, blue: 500}
system: {size: [500, 500, 500], friction: 0.7}
rules: {radius: 113.137}
start: {radius: 0.4}
palette: {name: hunar, colours: ["#58c24a", "#e8345a", "#f0c83c", "#7a7cf0"]}
