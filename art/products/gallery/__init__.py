"""A batch's works as a whole: curated, catalogued and hung."""
