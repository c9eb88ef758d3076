"""A white page with pictures pasted on it, and the colours and small type that such pages share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..colour import from_hex
from ..export.page import Backdrop, Page
from ..export.sheet import Layout
from ..marks import Rect
from ..printing.lettering import Font
from ..printing.shapes import Shape, fill_all, overprint, surround
from ..render.grid import Window
from .print_sheet import window_of

INK, GREY, PALE = from_hex(["#1e1c1a", "#6f6a64", "#bdb8b1"])
NOTE = Font("", 2.5, GREY, 0.02)
_BAND = 256


@dataclass
class ReportPage:
    """Pictures and lettering, placed in millimetres."""

    layout: Layout
    bits: int
    pictures: list[tuple[Window, NDArray[Any]]] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)

    def place(self, levels: NDArray[Any], cell: Rect, note: str = "", align: float = 0.5) -> Rect:
        """Set `levels` in `cell`, pixel for pixel, and return where they lie."""
        room, (height, width) = window_of(cell, self.layout), levels.shape[:2]
        x, y = room.x + int((room.width - width) * align), room.y + (room.height - height) // 2
        self.pictures.append((Window(x, y, width, height), levels))
        place = Rect(*np.divide((x, y, x + width, y + height), self.layout.scale * 2))
        self.shapes.append(surround(place.grown(0.1), place, PALE))
        self.shapes.append(NOTE.within(note, cell.width).set(note, cell.left, place.bottom + 3.4))
        return place

    def bands(self, shapes: list[Shape]) -> Iterator[NDArray[Any]]:
        for band in Window(0, 0, *self.layout.pixels).split(self.layout.pixels[0], _BAND):
            levels = np.full((band.height, band.width, 3), 2**self.bits - 1, f"uint{self.bits}")
            for window, picture in self.pictures:
                if shared := window.overlap(band):
                    levels[shared.within(band)] = picture[shared.within(window)]
            overprint(levels, band, shapes, self.layout.scale)
            yield levels

    def for_writers(self, provenance: str) -> Page:
        vectors = partial(fill_all, self.shapes)
        backdrop = Backdrop(self.layout.trim, self.layout.pixels, lambda: self.bands([]))
        return Page(
            self.layout, self.bits, lambda: self.bands(self.shapes), vectors, provenance, backdrop=backdrop
        )
