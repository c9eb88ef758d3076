# 1000 x 1414 mm
width: 1000
height: 1414
