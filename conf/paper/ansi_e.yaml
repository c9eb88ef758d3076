# 863.6 x 1117.6 mm, 34 x 44 inches
width: 863.6
height: 1117.6
