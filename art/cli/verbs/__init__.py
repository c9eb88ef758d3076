"""A module for each verb, with its `VERB` and `run`. Heavy imports wait in `run`, so help is instant."""
