"""Which kernels each piece and style calls, and with what types, so that they can be compiled ahead.

`python -m tests.list_kernels` writes the list. It is only a forecast: a kernel that it lacks or has wrong
is compiled when it is called, as it would be without a list.
"""

import json
import pkgutil
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np
from numba import types
from pydantic import JsonValue

FILE = Path(__file__).with_suffix(".jsonl")


class Listed(NamedTuple):
    name: str
    """As module:function."""
    arguments: list[JsonValue]
    callers: list[str]
    """Each is `PIECE/STYLE`, or the name of a system."""

    def signature(self) -> tuple[types.Type, ...]:
        return tuple(map(_type_of, self.arguments))


def all_listed() -> list[Listed]:
    """Roughly in the order in which they are called."""
    return [Listed(*json.loads(line)) for line in FILE.read_text().splitlines()]


def listed_for(piece: str, system: str, styles: Collection[str]) -> list[Listed]:
    """A style in a piece that is not listed may call whatever it calls in any other."""
    listed, wanted = all_listed(), {system}
    for style in styles:
        known = {caller for one in listed for caller in one.callers if caller.endswith(f"/{style}")}
        wanted |= known & {f"{piece}/{style}"} or known
    return [one for one in listed if wanted & {*one.callers}]


def described(kind: types.Type) -> JsonValue:
    if isinstance(kind, types.Array):
        return f"{kind.dtype} {kind.ndim} {kind.layout}" + " readonly" * (not kind.mutable)
    if isinstance(kind, types.BaseNamedTuple):
        return {f"{kind.instance_class.__module__}:{kind.instance_class.__name__}": [*map(described, kind)]}
    return [*map(described, kind)] if isinstance(kind, types.BaseTuple) else str(kind)


def _type_of(description: JsonValue) -> types.Type:
    if isinstance(description, list):
        return types.BaseTuple.from_types([*map(_type_of, description)])
    if isinstance(description, dict):
        ((name, fields),) = description.items()
        return types.BaseTuple.from_types(_type_of(fields).types, pkgutil.resolve_name(name))
    name, *shape = str(description).split()
    element = types.none if name == "none" else numba.from_dtype(np.dtype(name))
    return types.Array(element, int(shape[0]), shape[1], "readonly" in shape) if shape else element
