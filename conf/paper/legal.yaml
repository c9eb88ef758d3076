# 215.9 x 355.6 mm, 8.5 x 14 inches
width: 215.9
height: 355.6
