# 406.4 x 508 mm, 16 x 20 inches
width: 406.4
height: 508
