"""From marks to pixels: any window of a picture of any size, with the same bytes however it is cut."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..arrays import Floats
from ..colour import encode
from ..marks import Layer, Mark, Marks, Mesh
from ..parallel import in_threads
from .culling import Pieces, pieces_of
from .grid import Grid, Window
from .pixels import averaged, blank, paint_over
from .plate import expose
from .solids import lay_solid
from .tone import density_of, develop, lift_off, quantise, tints_for
from .vector import Pen

FINEST = 1500
"""Pictures with fewer pixels to the canvas unit are painted finer and averaged, so lines stay lines."""
_TRUEST = 2000
"""Here the usual line is a pixel wide. Thinner ones look a little bolder than they print."""
_TILE = 400
"""In painted pixels. cairo rounds differently at a surface's edge, so tiles lie on one fixed lattice."""


class Painter:
    def __init__(self, marks: Marks, grid: Grid, transparent: bool = False, draft: bool = False) -> None:
        """A `draft` paints only the pixels that are asked for, however few."""
        self.marks, self.grid, self.transparent = marks, grid, transparent
        self.wraps = marks.period is not None
        affordable = 1 if draft else max(4096 // max(grid.width, grid.height), 1)
        self.factor = min(max(math.ceil(FINEST / grid.scale), round(_TRUEST / grid.scale)), affordable)
        self.fine = grid.finer(self.factor)
        self.tile = max(_TILE // self.factor, 1)
        reach = self.fine.reach_of(self.fine.whole)
        self.pieces = [
            [pieces_of(mark, reach, marks.period) for mark in layer.marks] for layer in marks.layers
        ]
        self.tools = [[self._tool_for(layer, mark) for mark in layer.marks] for layer in marks.layers]

    def paint(self, window: Window | None = None, bits: int = 8) -> NDArray[Any]:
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
        near = [[found.touching(reach) for found in layer] for layer in self.pieces]

        def paint_tile(tile: Window) -> None:
            levels[tile.within(outer)] = quantise(self._paint_tile(tile, near), tile, bits)

        in_threads(paint_tile, outer.split(self.tile, self.tile))
        return levels[window.within(outer)]

    def bands(self, bits: int = 8) -> Iterator[NDArray[Any]]:
        """The picture from top to bottom, a few rows at a time."""
        return (self.paint(band, bits) for band in self.band_windows())

    def band_windows(self) -> Iterator[Window]:
        bands = list(self.grid.whole.split(self.grid.width, self.tile))
        return progress.track(bands, "painting", len(bands))

    def _tool_for(self, layer: Layer, mark: Mark) -> Any:
        if isinstance(mark, Mesh):
            return mark
        if layer.medium == "paint":
            return Pen(mark, self.fine.scale)
        return tints_for(layer.medium, mark.colours, self.marks.ground)

    def _develop(self, picture: Floats, plate: Floats, layer: Layer, window: Window) -> None:
        develop(picture, plate, layer, self.fine, window, self.wraps)

    def _paint_tile(self, tile: Window, near: list[list[Pieces]]) -> Floats:
        window = Window(*(value * self.factor for value in tile))
        reach, ground = self.fine.reach_of(window), encode(self.marks.ground).astype(np.float32)
        picture = blank(window, ground)
        clear = np.ones((window.height, window.width, 1), np.float32) if self.transparent else None
        for layer, tools, candidates in zip(self.marks.layers, self.tools, near, strict=True):
            pieces = [found.touching(reach) for found in candidates]
            if layer.bloom is None and not any(len(found.spans) for found in pieces):
                continue
            if layer.medium == "paint":
                argb = paint_over(picture, self.fine, window, zip(tools, pieces, strict=True))
                if clear is not None:
                    clear[..., 0] *= 1 - (argb >> 24) / np.float32(255)
            elif layer.medium == "solid":
                for mesh, found in zip(tools, pieces, strict=True):
                    uncovered = lay_solid(picture, self.fine, window, mesh, found)
                    if clear is not None:
                        clear[..., 0] *= uncovered
            else:
                plate = np.zeros((window.height, window.width, 4), np.float32)
                for mark, tints, found in zip(layer.marks, tools, pieces, strict=True):
                    expose(plate, self.fine, window, mark, tints, found)
                self._develop(picture, plate, layer, window)
                if clear is not None:
                    clear[..., 0] *= np.exp(-density_of(plate, layer, self.fine, window, self.wraps))
        if self.factor > 1:
            picture = averaged(picture, self.factor)
        return picture if clear is None else lift_off(picture, averaged(clear, self.factor), ground)
