"""What users ask for: stills, prints, loops, batches and recordings."""
