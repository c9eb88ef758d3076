"""The water, waves and boats of `gouge`."""
