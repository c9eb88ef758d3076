"""Values that are given for each species, or each pair of them, by name."""

from collections.abc import Sequence
from typing import Any

from .errors import PetriError, suggest

OTHERS = "others"
"""In a mapping, it stands for every species that is not named."""
BEFORE = "*"
"""Where an override keeps the one value that it has turned into a mapping."""


def by_species(typed: Any, names: Sequence[str], key: str, rest: Any) -> Any:
    """`rest`, a list in species order or a list of such lists, with what was `typed` at `key` laid over it.

    That is one value for all, a list, or a mapping by name or index. A list of another length is returned as
    it is, and no value is checked: both are for the caller to validate.
    """
    if typed is None:
        return rest
    if not isinstance(rest, list):
        return typed
    if isinstance(typed, list):
        if len(typed) != len(rest):
            return typed
        labels = names if len(names) == len(rest) else range(len(rest))
        return [
            by_species(one, names, f"{key}.{label}", old) if one is None or isinstance(old, list) else one
            for label, one, old in zip(labels, typed, rest, strict=True)
        ]
    if not isinstance(typed, dict):
        return [by_species(typed, names, key, one) for one in rest]
    named = dict(typed)
    if BEFORE not in names:
        rest = by_species(named.pop(BEFORE, None), names, key, rest)
    if OTHERS not in names and OTHERS in named:
        others = named.pop(OTHERS)
        rest = [by_species(others, names, f"{key}.{OTHERS}", one) for one in rest]
    laid = list(rest)
    for name, value in named.items():
        index = species_index(name, names, key, len(laid))
        laid[index] = by_species(value, names, f"{key}.{name}", laid[index])
    return laid


def split_common(typed: Any, names: Sequence[str]) -> tuple[Any, Any]:
    """The one value that `typed` gives to all whom it does not name, or None; and the rest of `typed`."""
    if not isinstance(typed, dict):
        return (None, typed) if isinstance(typed, list) else (typed, None)
    common, named = None, dict(typed)
    for word in (BEFORE, OTHERS):
        if word not in names and not isinstance(named.get(word), dict | list | None):
            common = named.pop(word)
    return common, named


def species_index(name: object, names: Sequence[str], key: str, count: int | None = None) -> int:
    """Of a species given by its name, or by an index below `count`."""
    text = str(name)
    if text in names:
        return names.index(text)
    if text.isdecimal() and len(text) < 9 and int(text) < (len(names) if count is None else count):
        return int(text)
    raise PetriError(f"{key} has no species {text!r}. {suggest(text, names)}")
