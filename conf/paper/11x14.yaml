# 279.4 x 355.6 mm, 11 x 14 inches
width: 279.4
height: 355.6
