"""Colonies of microbes as maps, veins and mountains."""
