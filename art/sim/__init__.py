"""The simulator: from a recipe to a recording, bit for bit the same on any machine."""
