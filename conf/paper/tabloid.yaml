# 279.4 x 431.8 mm
width: 279.4
height: 431.8
