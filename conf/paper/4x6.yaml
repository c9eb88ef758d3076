# 101.6 x 152.4 mm, 4 x 6 inches
width: 101.6
height: 152.4
