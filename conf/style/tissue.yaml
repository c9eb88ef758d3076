# Bodies with organs, the fibres that bind them, a skin and a wake.
name: tissue
finish: dark_field
line: 0.0008
bonds: 1
wake: 3.5
fringe: 1.25
