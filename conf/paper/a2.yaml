# 420 x 594 mm
width: 420
height: 594
