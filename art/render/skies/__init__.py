"""The landscape of `flock`."""
