"""A module or package for each system. Each names its `System` subclass `SYSTEM`."""
