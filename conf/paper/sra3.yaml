# 320 x 450 mm, A3 with room for bleed and marks
width: 320
height: 450
