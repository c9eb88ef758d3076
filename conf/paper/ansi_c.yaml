# 431.8 x 558.8 mm, 17 x 22 inches
width: 431.8
height: 558.8
