"""Keys such as `rules.matrix.0.1`, and what they lead to in plain data."""

import re

MISSING = object()


def key_parts(key: str) -> list[str]:
    return re.sub(r"\[(\w+)\]", r".\1", key).split(".")


def value_at(config: object, key: str) -> object:
    """What a dotted key leads to, or MISSING."""
    for part in filter(None, key_parts(key)):
        if isinstance(config, list):
            config = {str(index): item for index, item in enumerate(config)}
        config = config.get(part, MISSING) if isinstance(config, dict) else MISSING
    return config
