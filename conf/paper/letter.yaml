# 215.9 x 279.4 mm
width: 215.9
height: 279.4
