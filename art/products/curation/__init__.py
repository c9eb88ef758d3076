"""Measuring works, judging them, and choosing among them."""
