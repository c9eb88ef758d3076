# 203.2 x 304.8 mm, 8 x 12 inches
width: 203.2
height: 304.8
