"""Stained sections: the cells that individuals make, and how they take a dye."""
