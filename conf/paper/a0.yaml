# 841 x 1189 mm
width: 841
height: 1189
