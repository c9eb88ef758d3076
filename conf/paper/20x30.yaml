# 508 x 762 mm, 20 x 30 inches
width: 508
height: 762
