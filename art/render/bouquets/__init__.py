"""The flowers and light of `petals`."""
