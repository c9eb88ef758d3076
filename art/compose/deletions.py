"""`~key`: an entry leaves its list, a key that may be null becomes so, and any other takes its default."""

import contextlib
from collections.abc import Callable
from typing import Any

from .. import progress
from ..dotted_keys import MISSING, key_parts, value_at
from ..errors import PetriError
from . import hints
from .catalogue import GROUPS
from .overrides import Overrides
from .root_config import root_config

Compose = Callable[[Overrides], dict[str, Any]]
"""From overrides to the config, with its draws made."""


def without_deletions(typed: Overrides, compose: Compose, compose_afresh: Compose) -> Overrides:
    """The same, with each deletion turned into a value. `compose_afresh` starts from no recipe."""
    plain = {key: value for key, value in typed.items() if not key.startswith("~")}
    with progress.shown(False):
        for key, expected in typed.items():
            if key.startswith("~"):
                plain |= _deleting(key[1:], expected, plain, compose, compose_afresh)
    return plain


def _deleting(key: str, expected: object, typed: Overrides, compose: Compose, afresh: Compose) -> Overrides:
    if key in ("piece", "seed"):
        return {key: "_bare" if key == "piece" else root_config()[key]}
    config = compose(typed)
    *above, last = key_parts(key)
    holder, value = value_at(config, ".".join(above)), value_at(config, key)
    if above == ["species"]:
        return {key: None}
    if value is MISSING and not (above and last.isidentifier() and _composes(compose, typed | {key: None})):
        siblings = (
            holder
            if isinstance(holder, dict)
            else map(str, range(len(holder)))
            if isinstance(holder, list)
            else ()
        )
        raise PetriError(
            f"Cannot delete {key}: there is no such key. {hints.for_key(above, last, siblings, config)}"
        )
    if expected is not None and not _is(value, expected):
        raise PetriError(f"Cannot delete {key}={expected}: it is {value}. Write just ~{key}.")
    if isinstance(holder, list) and last.isdecimal():
        return {".".join(above): holder[: int(last)] + holder[int(last) + 1 :]}
    if key not in GROUPS[:-1] and _composes(compose, typed | {key: None}):
        return {key: None}
    for entry in root_config()["defaults"]:
        if isinstance(entry, dict) and key in entry:
            return entry
    return {key: _default(key, config, afresh)}


def _composes(compose: Compose, typed: Overrides) -> bool:
    with contextlib.suppress(PetriError):
        return bool(compose(typed))
    return False


def _is(value: object, expected: object) -> bool:
    value = value.get("name", value) if isinstance(value, dict) else value
    with contextlib.suppress(ValueError):
        return float(str(value)) == float(str(expected))
    return str(value).lower() == str(expected).lower()


def _default(key: str, config: dict[str, Any], afresh: Compose) -> object:
    """What it is with no piece, in the same system and style."""
    parts, style = key_parts(key), config["style"]
    if isinstance(style, list):
        layered = parts[0] == "style" and parts[1].isdecimal()
        style = style[int(parts.pop(1)) if layered else 0]
    bare = afresh({"piece": "_bare", "system": config["system"]["name"], "style": style["name"]})
    if (default := value_at(bare, ".".join(parts))) is MISSING:
        raise PetriError(f"Cannot delete {key}: it is needed, and has no default. Give it another value.")
    return default
