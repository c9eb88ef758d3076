# 508 x 609.6 mm, 20 x 24 inches
width: 508
height: 609.6
