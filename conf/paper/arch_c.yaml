# 457.2 x 609.6 mm, 18 x 24 inches
width: 457.2
height: 609.6
