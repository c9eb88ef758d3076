"""The drapes and threads of `gauze`."""
