# 105 x 148 mm
width: 105
height: 148
