# 148 x 210 mm
width: 148
height: 210
