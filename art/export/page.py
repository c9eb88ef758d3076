"""What a writer is given, and what a file format provides."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import cairo
import numpy as np
from numpy.typing import NDArray

from ..marks import Rect
from .sheet import Layout

KEYWORD = "petri-press"
"""The name under which a file holds its provenance."""
MODES = ("RGB", "RGBA", "CMYK", "L")
K_ALONE = (0.00011, 0.00023, 0.00037)
"""cairo writes only RGB. In a CMYK page's vectors, this sRGB colour stands for solid black ink alone."""


Bands = Callable[[], Iterator[NDArray[Any]]]
"""Paints from the top, as arrays of (rows, columns, channels). All but the last are as high."""


@dataclass(frozen=True)
class Space:
    """What the channels mean."""

    mode: str = "RGB"
    """One of MODES, with a letter for each channel."""
    icc: bytes | None = None
    """A lab's profile. Without one, colour is sRGB."""
    convert: Callable[[NDArray[Any]], NDArray[Any]] | None = None
    """From sRGB levels to these, for the colours of vectors."""


class Backdrop(NamedTuple):
    """The pixels under a page's vectors."""

    place: Rect
    pixels: tuple[int, int]
    bands: Bands


class Plot(NamedTuple):
    """Strokes for a plotter, in millimetres."""

    nib: float
    ground: str | None
    pens: Sequence[tuple[str, Sequence[NDArray[np.float64]]]]
    """The colour of each, with its polylines."""


@dataclass(frozen=True)
class Page:
    """Raster formats take `bands`, PDF takes `backdrop`, `vectors` and `words`, and SVG takes `plot`."""

    layout: Layout
    bits: int
    bands: Bands
    vectors: Callable[[cairo.Context], None] | None
    """Draws in millimetres, in sRGB."""
    provenance: str
    """JSON in ASCII."""
    space: Space = Space()
    backdrop: Backdrop | None = None
    words: Sequence[tuple[str, Rect]] = ()
    """Lettering that readers should be able to search for and copy, with its place."""
    plot: Callable[[], Plot] | None = None


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    signatures: tuple[bytes, ...]
    """How its files begin."""
    depths: tuple[int, ...]
    """The bits that it can hold, the default first."""
    modes: tuple[str, ...]
    """Those of `Space` that it can hold."""
    longest_side: int
    most_pixels: float
    write: Callable[[Path, Page], None]
    read_provenance: Callable[[Path], str | None]
    """It raises if the file is damaged or cut short."""
