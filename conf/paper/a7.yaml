# 74 x 105 mm
width: 74
height: 105
