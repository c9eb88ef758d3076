"""Making many works into one folder: on all cores or many machines, and resumably."""
