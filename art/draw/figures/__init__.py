"""What a user's function draws with cairo, recorded once as figures that any painter can replay."""
