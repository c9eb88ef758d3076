# 125 x 176 mm
width: 125
height: 176
