"""Moving pictures: what each frame of a film shows, and painting it."""
