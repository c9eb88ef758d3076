"""Type, profiles, inks and plotter strokes."""
