# 297 x 420 mm
width: 297
height: 420
