"""From marks to pixels or vectors."""
