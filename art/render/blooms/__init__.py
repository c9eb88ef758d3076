"""The flowers, light and staging of `petals`."""
