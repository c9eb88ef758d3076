# 330.2 x 482.6 mm, 13 x 19 inches
width: 330.2
height: 482.6
