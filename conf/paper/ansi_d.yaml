# 558.8 x 863.6 mm, 22 x 34 inches
width: 558.8
height: 863.6
