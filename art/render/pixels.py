"""Pictures in float32 sRGB, as stills and films both build them."""

from collections.abc import Iterable
from typing import Any

import cairo
import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..jit import kernel
from .culling import Pieces
from .grid import Grid, Window
from .vector import Pen


def blank(window: Window, colour: NDArray[Any]) -> Floats:
    picture = np.empty((window.height, window.width, 3), np.float32)
    picture.reshape(window.height, -1)[:] = np.tile(colour, window.width)
    return picture


def paint_over(
    picture: Floats, grid: Grid, window: Window, work: Iterable[tuple[Pen, Pieces]]
) -> NDArray[np.uint32]:
    """Draw with cairo over the picture of `window`. Returns the paint alone, as premultiplied ARGB."""
    argb = np.zeros((window.height, window.width), np.uint32)
    with cairo.ImageSurface.create_for_data(argb.data, cairo.FORMAT_ARGB32, *argb.shape[::-1]) as surface:
        context = cairo.Context(surface)
        context.translate(-grid.left * grid.scale - window.x, -grid.top * grid.scale - window.y)
        for pen, pieces in work:
            pen.draw(context, pieces)
    _lay_over(picture, argb)
    return argb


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
def averaged(picture: Any, factor: int) -> Any:
    small = np.empty((picture.shape[0] // factor, picture.shape[1] // factor, picture.shape[2]), np.float32)
    for y in range(small.shape[0]):
        for x in range(small.shape[1]):
            for channel in range(small.shape[2]):
                total = 0.0
                for row in range(y * factor, (y + 1) * factor):
                    for column in range(x * factor, (x + 1) * factor):
                        total += picture[row, column, channel]
                small[y, x, channel] = total / (factor * factor)
    return small
