"""The compositor: layers laid one over another on a picture in float32 sRGB, for stills and films alike."""

from collections.abc import Iterable
from copy import copy
from itertools import groupby
from typing import Self

import cairo
import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Reals
from ..jit import kernel
from ..marks import Layer, Mesh, Rect
from .culling import fragments_of
from .grid import Grid, Window
from .plate import expose
from .solids import lay_solid
from .tone import density_of, develop, tints_for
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
        near = copy(self)
        near.fragments = [fragments.touching(rect) for fragments in self.fragments]
        return near

    @property
    def is_blank(self) -> bool:
        return self.layer.bloom is None and not any(len(fragments.spans) for fragments in self.fragments)

    def tints_for(self, colours: Floats) -> Reals:
        return tints_for(self.layer.medium, colours, self.ground)

    def plate(self, window: Window) -> Floats:
        plate = np.zeros((window.height, window.width, 4), np.float32)
        for mark, tints, fragments in zip(self.marks, self.tints, self.fragments, strict=True):
            expose(plate, self.grid, window, mark, tints, fragments)
        return plate

    def develop(self, picture: Floats, plate: Floats, window: Window) -> None:
        develop(picture, plate, self.layer, self.grid, window, self.wraps)

    def lay(self, picture: Floats, window: Window, clear: Floats | None) -> None:
        if self.layer.medium == "paint":
            argb = self._painted(window)
            _lay_over(picture, argb)
            if clear is not None:
                clear[..., 0] *= 1 - (argb >> 24) / np.float32(255)
        elif self.layer.medium == "solid":
            for mesh, fragments in zip(self.marks, self.fragments, strict=True):
                assert isinstance(mesh, Mesh)
                uncovered = lay_solid(picture, self.grid, window, mesh, fragments)
                if clear is not None:
                    clear[..., 0] *= uncovered
        else:
            plate = self.plate(window)
            self.develop(picture, plate, window)
            if clear is not None:
                clear[..., 0] *= np.exp(-density_of(plate, self.layer, self.grid, window, self.wraps))

    def _painted(self, window: Window) -> NDArray[np.uint32]:
        """The paint alone, as premultiplied ARGB."""
        argb, grid = np.zeros((window.height, window.width), np.uint32), self.grid
        with cairo.ImageSurface.create_for_data(argb.data, cairo.FORMAT_ARGB32, *argb.shape[::-1]) as surface:
            context = cairo.Context(surface)
            context.translate(-grid.left * grid.scale - window.x, -grid.top * grid.scale - window.y)
            for drawer, fragments in zip(self.drawers, self.fragments, strict=True):
                drawer.draw(context, fragments)
        return argb


def composite(
    picture: Floats, window: Window, layers: Iterable[PlacedLayer], clear: Floats | None = None
) -> None:
    """Lay the layers over the picture of `window`, in place.

    `clear`, of (rows, columns, 1), is multiplied by the share of each pixel that they leave uncovered.
    """
    changed = [picture] if clear is None else [picture, clear]
    for group, members in groupby((one for one in layers if not one.is_blank), lambda one: one.layer.group):
        before = [values.copy() for values in changed] if group else []
        for member in members:
            member.lay(picture, window, clear)
        if group:
            for values, old in zip(changed, before, strict=True):
                values -= old
                values *= np.float32(group.opacity)
                values += old


def blank(window: Window, colour: Reals) -> Floats:
    picture = np.empty((window.height, window.width, 3), np.float32)
    picture.reshape(window.height, -1)[:] = np.tile(colour, window.width)
    return picture


@kernel
def _lay_over(picture: Floats, argb: NDArray[np.uint32]) -> None:
    for y in range(argb.shape[0]):
        for x in range(argb.shape[1]):
            if argb[y, x]:
                clear = 1 - (argb[y, x] >> 24) / 255
                for channel in range(3):
                    paint = (argb[y, x] >> (16 - 8 * channel)) & 255
                    picture[y, x, channel] = picture[y, x, channel] * clear + paint / 255


@kernel
def averaged(picture: Floats, side: int) -> Floats:
    """The mean of each square of pixels. Those of the last row and column may be cut short."""
    height, width, channels = picture.shape
    small = np.empty((-(-height // side), -(-width // side), channels), np.float32)
    lines, sums = picture.reshape(height, -1), np.empty(channels * width)
    for row in range(len(small)):
        sums[:] = 0
        top, bottom = row * side, min((row + 1) * side, height)
        for y in range(top, bottom):
            for i in range(len(sums)):
                sums[i] += lines[y, i]
        for column in range(small.shape[1]):
            left, right = column * side, min((column + 1) * side, width)
            for channel in range(channels):
                total = 0.0
                for x in range(left, right):
                    total += sums[np.uintp(channels * x + channel)]
                small[row, column, channel] = total / ((right - left) * (bottom - top))
    return small
