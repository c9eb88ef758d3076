"""Parts that several styles use."""
