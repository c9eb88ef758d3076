"""Recordings of brain waves: their files, their channels, and the numbers that a recipe keeps of them."""
