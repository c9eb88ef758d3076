# 176 x 250 mm
width: 176
height: 250
