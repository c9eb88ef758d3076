# 304.8 x 304.8 mm, 12 x 12 inches
width: 304.8
height: 304.8
