"""A module for each style. Each names its `Style` subclass `STYLE`."""
