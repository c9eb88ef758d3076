shift: 0
