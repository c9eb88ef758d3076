shift: 0
exact: false
named: {}
