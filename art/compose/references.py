"""Where a config's references lead, as far as can be told before any draw is made."""

import re
from contextlib import suppress

from ..errors import PetriError
from .root_config import Config

KeyPath = tuple[str, ...]
LEEWAY = 20_000
"""References may make a config stand for about so many more values than it has."""
TOO_MANY = "The piece's references to references stand for too many values. Write them out."
_REFERENCE = re.compile(r"\$\{\s*([\w.]+)\s*\}")


def place_of(reference: str, own: KeyPath) -> KeyPath:
    """Where a reference at `own` leads. Each dot before it goes up a level; past the top is a LookupError."""
    key = reference.lstrip(".")
    if (dots := len(reference) - len(key)) > len(own):
        raise LookupError(reference)
    return (*(own[:-dots] if dots else ()), *key.split("."))


def children_of(node: object) -> dict[str, object]:
    if isinstance(node, dict):
        return {str(key): child for key, child in node.items()}
    return {str(key): child for key, child in enumerate(node)} if isinstance(node, list | tuple) else {}


def inside_a_draw(config: Config, key: str) -> bool:
    """Whether a dotted key lies within a value that is still to be drawn."""
    path = tuple(re.findall(r"[^.\[\]]+", key))
    node, reached = _reach(config, path)
    return reached != path and isinstance(node, str) and "${" in node


def refuse_explosion(config: Config) -> None:
    """For a file that OmegaConf is to merge. It follows references as it does so, however many they are."""
    if not _REFERENCE.search(repr(config)):
        return
    sizes: dict[KeyPath, int] = {}

    def size(node: object, path: KeyPath) -> int:
        if path not in sizes:
            sizes[path] = 1  # A circle is reported when it is followed.
            parts = [(child, (*path, key)) for key, child in children_of(node).items()]
            for reference in _REFERENCE.findall(node) if isinstance(node, str) else ():
                with suppress(LookupError):
                    parts.append(_reach(config, place_of(reference, path)))
            sizes[path] += sum(size(*part) for part in parts)
        return sizes[path]

    with suppress(RecursionError):
        if size(config, ()) <= 4 * len(sizes) + LEEWAY:
            return
    raise PetriError(TOO_MANY)


def _reach(node: object, path: KeyPath) -> tuple[object, KeyPath]:
    """The furthest value along `path`, and its place. What lies inside a draw is not yet known."""
    for depth, key in enumerate(path):
        if key not in (children := children_of(node)):
            return node, path[:depth]
        node = children[key]
    return node, path
