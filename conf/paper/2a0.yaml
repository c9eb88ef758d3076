# 1189 x 1682 mm
width: 1189
height: 1682
