# 210 x 297 mm
width: 210
height: 297
