"""Quality-diversity search: a map of different good works."""
