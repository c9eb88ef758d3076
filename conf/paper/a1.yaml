# 594 x 841 mm
width: 594
height: 841
