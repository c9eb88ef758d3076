"""The `petri` command."""
