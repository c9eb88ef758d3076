"""A radiolarian's glass skeleton, which `glow` and `ink` can set among their trails.

Places are complex numbers, with the colony's rim at a radius of 1.
"""
