# 707 x 1000 mm
width: 707
height: 1000
