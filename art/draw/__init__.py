"""What a style draws with."""
