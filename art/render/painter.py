"""From marks to pixels: any window of a picture of any size, with the same bytes however it is cut."""

import math
from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from .. import progress
from ..arrays import Floats, Integers
from ..marks import Marks
from ..parallel import in_threads
from .compositor import PlacedLayer, all_clear, averaged, composite
from .grid import Block, Grid, Window
from .tone import lift_off, quantise
from .underlay import GroundPainter

FINEST = 1500
"""Pictures with fewer pixels to the canvas unit are painted finer and averaged, so lines stay lines."""
_TRUEST = 2000
"""Here the usual line is a pixel wide. Thinner ones look a little bolder than they print."""
_TILE = 400
"""In painted pixels. cairo rounds differently at a surface's edge, so tiles lie on one fixed lattice."""


class Painter:
    PLACED: ClassVar[type[PlacedLayer]] = PlacedLayer
    MOST_FINE: ClassVar[int] = 4096
    """A picture is painted finer only up to this many pixels along its longer side."""

    def __init__(self, marks: Marks, grid: Grid, transparent: bool = False, draft: bool = False) -> None:
        """A `draft` paints only the pixels that are asked for, however few."""
        self.marks, self.grid, self.transparent = marks, grid, transparent
        affordable = 1 if draft else max(self.MOST_FINE // max(grid.width, grid.height), 1)
        self.factor = min(max(math.ceil(FINEST / grid.scale), round(_TRUEST / grid.scale)), affordable)
        self.ground = GroundPainter(marks.ground, None if transparent else marks.underlay, grid)
        self.fine = grid.finer(self.factor)
        self.tile = max(_TILE // self.factor, 1)
        self.layers = in_threads(
            lambda layer: self.PLACED(layer, self.fine, marks.ground, marks.period), marks.layers
        )

    def paint(self, window: Window | None = None, bits: int = 8) -> Integers:
        """The sRGB levels of a window, or of the whole picture: (rows, columns, 3), or 4 with alpha."""
        window = window or self.grid.whole
        x, y = window.x - window.x % self.tile, window.y - window.y % self.tile
        right = min(-(-(window.x + window.width) // self.tile) * self.tile, self.grid.width)
        bottom = min(-(-(window.y + window.height) // self.tile) * self.tile, self.grid.height)
        outer = Window(x, y, right - x, bottom - y)
        levels = np.empty(
            (outer.height, outer.width, 3 + self.transparent), np.uint8 if bits == 8 else np.uint16
        )
        reach = self.grid.reach_of(outer)
        near = [layer.touching(reach) for layer in self.layers]

        def paint_tile(tile: Window) -> None:
            levels[tile.within(outer)] = quantise(self._paint_tile(tile, near), tile, bits)

        in_threads(paint_tile, outer.split(self.tile, self.tile))
        return levels[window.within(outer)]

    def bands(self, bits: int = 8) -> Iterator[Integers]:
        """The picture from top to bottom, a few rows at a time."""
        return (self.paint(band, bits) for band in self.band_windows())

    def band_windows(self) -> Iterator[Window]:
        bands = list(self.grid.whole.split(self.grid.width, self.tile))
        return progress.track(bands, "painting", len(bands))

    def _paint_tile(self, tile: Window, near: list[PlacedLayer]) -> Floats:
        window = tile.finer(self.factor)
        reach, picture = self.fine.reach_of(window), self.ground.paint_finer(self.grid, tile, self.factor)
        clear = all_clear(window) if self.transparent else None
        composite(Block(window, picture), (layer.touching(reach) for layer in near), clear)
        picture = self._averaged(picture, window)
        return (
            picture
            if clear is None
            else lift_off(picture, averaged(clear.values, self.factor), self.ground.colour)
        )

    def _averaged(self, picture: Floats, window: Window) -> Floats:
        """`window` is where the picture lies on the finer grid."""
        return averaged(picture, self.factor) if self.factor > 1 else picture
