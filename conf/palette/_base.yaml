shift: 0
named: {}
