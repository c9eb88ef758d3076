# 329 x 483 mm, also called Super B
width: 329
height: 483
