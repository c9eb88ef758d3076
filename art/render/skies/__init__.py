"""The birds and the watercolour of `flock`."""
