"""Keys that bring something in from outside, such as `eeg=FILE`."""

from collections.abc import Iterable
from typing import Any

from ..importers import inputs
from ..plugins import load_from, names_in

INPUT_KEYS = names_in(inputs)


def keys_for_pieces(keys: Iterable[str]) -> list[str]:
    """Those of `keys` that are inputs which a piece may set itself."""
    return [key for key in keys if key in INPUT_KEYS and not load_from(inputs, "input", key).READS_FILES]


def overrides_from(key: str, value: Any, config: dict[str, Any]) -> dict[str, Any]:
    return load_from(inputs, "input", key).overrides(str(value), config)
