# 353 x 500 mm
width: 353
height: 500
