"""What users ask for: stills and recordings, and checks of them."""
