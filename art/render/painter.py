"""From marks to pixels: any window of a picture of any size, with the same bytes however it is cut."""

import math
from collections.abc import Iterator
from typing import Any

import cairo
import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..jit import kernel
from ..marks import Marks
from .colour import encode
from .culling import Pieces, pieces_of
from .grid import Grid, Window
from .plate import expose
from .threads import in_threads
from .tone import develop, quantise, tints_for
from .vector import Pen

FINEST = 1500
"""Pictures with fewer pixels to the canvas unit are painted finer and averaged, so lines stay lines."""
_TILE = 400
"""In painted pixels. cairo rounds differently at a surface's edge, so tiles lie on one fixed lattice."""


class Painter:
    def __init__(self, marks: Marks, grid: Grid) -> None:
        self.marks, self.grid = marks, grid
        self.factor = min(math.ceil(FINEST / grid.scale), max(4096 // max(grid.width, grid.height), 1))
        self.fine = grid.finer(self.factor)
        self.tile = max(_TILE // self.factor, 1)
        reach = self.fine.reach_of(self.fine.whole)
        self.pieces = [
            [pieces_of(mark, reach, marks.period) for mark in layer.marks] for layer in marks.layers
        ]
        self.tools: list[list[Any]] = [
            [
                Pen(mark, self.fine.scale)
                if layer.medium == "paint"
                else tints_for(layer.medium, mark.colours, marks.ground)
                for mark in layer.marks
            ]
            for layer in marks.layers
        ]

    def paint(self, window: Window | None = None, bits: int = 8) -> NDArray[Any]:
        """The sRGB levels of a window, or of the whole picture: (rows, columns, 3)."""
        window = window or self.grid.whole
        x, y = window.x - window.x % self.tile, window.y - window.y % self.tile
        right = min(-(-(window.x + window.width) // self.tile) * self.tile, self.grid.width)
        bottom = min(-(-(window.y + window.height) // self.tile) * self.tile, self.grid.height)
        outer = Window(x, y, right - x, bottom - y)
        levels = np.empty((outer.height, outer.width, 3), np.uint8 if bits == 8 else np.uint16)
        reach = self.grid.reach_of(outer)
        near = [[found.touching(reach) for found in layer] for layer in self.pieces]

        def paint_tile(tile: Window) -> None:
            levels[tile.within(outer)] = quantise(self._paint_tile(tile, near), tile, bits)

        in_threads(paint_tile, outer.split(self.tile, self.tile))
        return levels[window.within(outer)]

    def bands(self, bits: int = 8) -> Iterator[NDArray[Any]]:
        """The picture from top to bottom, a few rows at a time."""
        bands = list(self.grid.whole.split(self.grid.width, self.tile))
        for band in progress.track(bands, "painting", len(bands)):
            yield self.paint(band, bits)

    def _paint_tile(self, tile: Window, near: list[list[Pieces]]) -> NDArray[np.float32]:
        window = Window(*(value * self.factor for value in tile))
        reach = self.fine.reach_of(window)
        picture = np.empty((window.height, window.width, 3), np.float32)
        picture.reshape(window.height, -1)[:] = np.tile(encode(self.marks.ground), window.width)
        for layer, tools, candidates in zip(self.marks.layers, self.tools, near, strict=True):
            pieces = [found.touching(reach) for found in candidates]
            if layer.medium == "paint":
                self._paint_with_cairo(picture, window, tools, pieces)
            else:
                plate = np.zeros((window.height, window.width, 4), np.float32)
                for mark, tints, found in zip(layer.marks, tools, pieces, strict=True):
                    expose(plate, self.fine, window, mark, tints, found)
                develop(picture, plate, layer, self.fine, window, self.marks.period is not None)
        return _average(picture, self.factor) if self.factor > 1 else picture

    def _paint_with_cairo(
        self, picture: NDArray[np.float32], window: Window, pens: list[Pen], pieces: list[Pieces]
    ) -> None:
        pixels = np.zeros((window.height, window.width), np.uint32)
        with cairo.ImageSurface.create_for_data(
            pixels.data, cairo.FORMAT_ARGB32, window.width, window.height
        ) as surface:
            context = cairo.Context(surface)
            context.translate(
                -self.fine.left * self.fine.scale - window.x, -self.fine.top * self.fine.scale - window.y
            )
            for pen, found in zip(pens, pieces, strict=True):
                pen.draw(context, found)
        _lay_over(picture, pixels)


@kernel
def _lay_over(picture: Any, argb: Any) -> None:
    for y in range(argb.shape[0]):
        for x in range(argb.shape[1]):
            if argb[y, x]:
                clear = 1 - (argb[y, x] >> 24) / 255
                for channel in range(3):
                    paint = (argb[y, x] >> (16 - 8 * channel)) & 255
                    picture[y, x, channel] = picture[y, x, channel] * clear + paint / 255


@kernel
def _average(picture: Any, factor: int) -> Any:
    small = np.empty((picture.shape[0] // factor, picture.shape[1] // factor, 3), np.float32)
    for y in range(small.shape[0]):
        for x in range(small.shape[1]):
            for channel in range(3):
                total = 0.0
                for row in range(y * factor, (y + 1) * factor):
                    for column in range(x * factor, (x + 1) * factor):
                        total += picture[row, column, channel]
                small[y, x, channel] = total / (factor * factor)
    return small
