# 127 x 177.8 mm, 5 x 7 inches
width: 127
height: 177.8
