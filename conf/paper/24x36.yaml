# 609.6 x 914.4 mm, 24 x 36 inches
width: 609.6
height: 914.4
