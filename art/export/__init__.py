"""Writers and readers of output files, each of which carries its recipe."""
