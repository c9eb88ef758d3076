# 500 x 707 mm
width: 500
height: 707
