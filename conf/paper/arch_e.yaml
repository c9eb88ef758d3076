# 914.4 x 1219.2 mm, 36 x 48 inches
width: 914.4
height: 1219.2
