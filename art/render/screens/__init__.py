"""The boughs and scenery of `lineage`."""
