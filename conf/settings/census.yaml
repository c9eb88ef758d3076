# The census's plot.
plot_width: 1600
