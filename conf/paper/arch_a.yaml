# 228.6 x 304.8 mm, 9 x 12 inches
width: 228.6
height: 304.8
