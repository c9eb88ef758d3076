# 304.8 x 457.2 mm, 12 x 18 inches
width: 304.8
height: 457.2
