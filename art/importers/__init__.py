"""Readers of other programs' saves, and of the files that a piece can grow from."""
