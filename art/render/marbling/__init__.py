"""The bath and inks of `marble`."""
