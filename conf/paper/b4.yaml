# 250 x 353 mm
width: 250
height: 353
