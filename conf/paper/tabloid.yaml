# 279.4 x 431.8 mm, 11 x 17 inches
width: 279.4
height: 431.8
