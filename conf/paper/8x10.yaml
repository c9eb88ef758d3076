# 203.2 x 254 mm, 8 x 10 inches
width: 203.2
height: 254
