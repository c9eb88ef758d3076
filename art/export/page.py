"""What a writer is given, and what a file format provides."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cairo
from numpy.typing import NDArray

from .sheet import Layout

KEYWORD = "petri-press"
"""The name under which a file holds its provenance."""


@dataclass(frozen=True)
class Page:
    layout: Layout
    bits: int
    bands: Callable[[], Iterator[NDArray[Any]]]
    """Paints the sRGB picture from the top, as arrays of (rows, columns, 3). All but the last are as high."""
    vectors: Callable[[cairo.Context], None] | None
    """Draws it in units of pixels, if the style is vector."""
    provenance: str
    """JSON in ASCII."""


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    signatures: tuple[bytes, ...]
    """How its files begin."""
    depths: tuple[int, ...]
    """The bits that it can hold, the default first."""
    longest_side: int
    most_pixels: float
    write: Callable[[Path, Page], None]
    read_provenance: Callable[[Path], str | None]
