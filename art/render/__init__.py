"""The renderer: from a recording to marks, and from marks to pixels or vectors."""
