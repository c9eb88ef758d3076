"""The compositor: layers laid one over another on a picture in float32 sRGB, for stills and films alike."""

from collections.abc import Iterable
from copy import copy
from functools import reduce
from itertools import compress, groupby
from typing import Self

import cairo
import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Reals
from ..jit import kernel
from ..marks import Layer, Mesh, Rect
from .culling import fragments_of
from .grid import Block, Grid, Window
from .plate import expose
from .solids import draw_solid
from .tone import STRETCH, density_of, develop, tints_for
from .vector import drawer_for


class PlacedLayer:
    """A layer whose marks have been found on a grid, so that any window of it can be painted."""

    def __init__(self, layer: Layer, grid: Grid, ground: Floats, period: tuple[float, float] | None) -> None:
        self.layer, self.grid, self.ground, self.wraps = layer, grid, ground, period is not None
        found = [(mark, fragments_of(mark, grid.reach_of(grid.whole), period)) for mark in layer.marks]
        self.marks = [mark for mark, fragments in found if len(fragments.spans)]
        self.fragments = [fragments for _, fragments in found if len(fragments.spans)]
        self.drawers = [drawer_for(mark, grid.scale) for mark in self.marks if layer.medium == "paint"]
        self.tints = [self.tints_for(mark.colours) for mark in self.marks if layer.medium in ("light", "ink")]

    def touching(self, rect: Rect) -> Self:
        near, fragments = copy(self), [one.touching(rect) for one in self.fragments]
        shown = [len(one.spans) > 0 for one in fragments]
        near.marks, near.fragments = [*compress(self.marks, shown)], [*compress(fragments, shown)]
        near.drawers, near.tints = [*compress(self.drawers, shown)], [*compress(self.tints, shown)]
        return near

    @property
    def is_blank(self) -> bool:
        return self.layer.bloom is None and not self.marks

    def tints_for(self, colours: Floats) -> Reals:
        return tints_for(self.layer.medium, colours, self.ground)

    def bounds(self) -> Window | None:
        """The pixels that its marks can touch."""
        found = [self.grid.window_over(one.bounds) for one in self.fragments]
        return reduce(Window.joined, found) if found else None

    def area_in(self, window: Window) -> Window | None:
        """The part of a window that it may change. Paint takes all: cairo rounds by its surface's edges."""
        if self.layer.bloom or self.layer.medium == "paint":
            return window
        bounds = self.bounds()
        return bounds and bounds.overlap(window)

    def raster(self, area: Window) -> Block:
        """Its marks alone: a plate, cairo's ARGB, or the colour and cover of solids. Zero is nothing."""
        raster = self.raster_under(area)
        if self.layer.medium == "paint":
            self._paint(raster)
        elif self.layer.medium == "solid":
            for mesh, fragments in zip(self.marks, self.fragments, strict=True):
                assert isinstance(mesh, Mesh)
                draw_solid(raster, self.grid, mesh, fragments)
        else:
            for mark, tints, fragments in zip(self.marks, self.tints, self.fragments, strict=True):
                expose(raster.values, self.grid, area, mark, tints, fragments)
        return raster

    def raster_under(self, area: Window) -> Block:
        """What its marks are drawn on."""
        if self.layer.medium == "paint":
            return Block(area, np.zeros((area.height, area.width), np.uint32))
        return Block(area, np.zeros((area.height, area.width, 4), np.float32))

    def develop(self, picture: Block, plate: Block) -> None:
        develop(picture, plate, self.layer, self.grid, self.wraps)

    def lay(self, picture: Block, clear: Block | None) -> None:
        if (area := self.area_in(picture.window)) is None:
            return
        raster, medium = self.raster(area), self.layer.medium
        if medium == "paint":
            _lay_paint(picture.values, raster.values)
        elif medium == "solid":
            _lay_solid(picture.values, *picture.corner_of(area), raster.values)
        else:
            self.develop(picture, raster)
        if clear:
            clear.part(area)[..., 0] *= self._uncovered(raster)

    def _uncovered(self, raster: Block) -> Reals:
        if self.layer.medium == "paint":
            return 1 - (raster.values >> 24) / np.float32(255)
        if self.layer.medium == "solid":
            return 1 - raster.values[..., 3]
        return np.exp(-density_of(raster, self.layer, self.grid, self.wraps))

    def _paint(self, raster: Block) -> None:
        (x, y, width, height), grid = raster.window, self.grid
        with cairo.ImageSurface.create_for_data(
            raster.values.data, cairo.FORMAT_ARGB32, width, height
        ) as surface:
            context = cairo.Context(surface)
            context.translate(-grid.left * grid.scale - x, -grid.top * grid.scale - y)
            for drawer, fragments in zip(self.drawers, self.fragments, strict=True):
                drawer.draw(context, fragments)


def composite(picture: Block, layers: Iterable[PlacedLayer], clear: Block | None = None) -> None:
    """Lay the layers over the picture, in place.

    `clear`, of (rows, columns, 1), is multiplied by the share of each pixel that they leave uncovered.
    """
    changed = [picture.values] if clear is None else [picture.values, clear.values]
    for group, members in groupby((one for one in layers if not one.is_blank), lambda one: one.layer.group):
        before = [values.copy() for values in changed] if group else []
        for member in members:
            member.lay(picture, clear)
        if group:
            for values, old in zip(changed, before, strict=True):
                values -= old
                values *= np.float32(group.opacity)
                values += old


def all_clear(window: Window) -> Block:
    return Block(window, np.ones((window.height, window.width, 1), np.float32))


def blank(window: Window, colour: Reals) -> Floats:
    picture = np.empty((window.height, window.width, 3), np.float32)
    picture.reshape(window.height, -1)[:] = np.tile(colour, window.width)
    return picture


@kernel
def _lay_paint(picture: Floats, argb: NDArray[np.uint32]) -> None:
    """Both are of one window."""
    pixels, colours, level = argb.reshape(-1), picture.reshape(-1), np.float32(1 / 255)
    for first in range(0, len(pixels), STRETCH):
        paint, under = pixels[first : first + STRETCH], colours[3 * first : 3 * (first + STRETCH)]
        marked = np.uint32(0)
        for x in range(len(paint)):
            marked = np.uint32(marked | paint[x])
        for x in range(len(paint) if marked else 0):
            clear = np.float32(np.uint8(~paint[x] >> 24)) * level
            under[3 * x] = under[3 * x] * clear + np.float32(np.uint8(paint[x] >> 16)) * level
            under[3 * x + 1] = under[3 * x + 1] * clear + np.float32(np.uint8(paint[x] >> 8)) * level
            under[3 * x + 2] = under[3 * x + 2] * clear + np.float32(np.uint8(paint[x])) * level


@kernel
def _lay_solid(picture: Floats, left: int, top: int, solid: Floats) -> None:
    solid_rows, picture_rows = solid.reshape(len(solid), -1), picture.reshape(len(picture), -1)
    for y in range(len(solid)):
        over, under = solid_rows[y], picture_rows[top + y, 3 * left :]
        for x in range(solid.shape[1]):
            clear = np.float32(1) - over[4 * x + 3]
            under[3 * x] = under[3 * x] * clear + over[4 * x]
            under[3 * x + 1] = under[3 * x + 1] * clear + over[4 * x + 1]
            under[3 * x + 2] = under[3 * x + 2] * clear + over[4 * x + 2]


@kernel
def averaged(picture: Floats, side: int) -> Floats:
    """The mean of each square of pixels. Those of the last row and column may be cut short."""
    height, width, channels = picture.shape
    small = np.empty((-(-height // side), -(-width // side), channels), np.float32)
    lines, sums = picture.reshape(height, -1), np.zeros(channels * side * small.shape[1], np.float64)
    for row in range(len(small)):
        sums[:] = 0
        top, bottom = row * side, min((row + 1) * side, height)
        for y in range(top, bottom):
            line = lines[y]
            for i in range(len(line)):
                sums[i] += line[i]
        for column in range(small.shape[1]):
            share, first = 1 / (min(side, width - column * side) * (bottom - top)), channels * side * column
            for channel in range(channels):
                total = 0.0
                for x in range(side):
                    total += sums[np.uintp(first + channels * x + channel)]
                small[row, column, channel] = total * share
    return small
