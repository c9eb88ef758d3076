radius: 0.2
radius_spread: 0
