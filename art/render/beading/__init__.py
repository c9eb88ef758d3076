"""Glass beads, and how `embroidery` sews them."""
