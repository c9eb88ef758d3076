# 215.9 x 279.4 mm, 8.5 x 11 inches
width: 215.9
height: 279.4
