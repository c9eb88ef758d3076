"""The veils, rulings and pens of `gauze`."""
