"""Painting the ground, with any picture and paper texture that lie under the marks."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from ..arrays import Floats
from ..colour import encode
from ..marks import Rect, Underlay
from .compositor import blank
from .grid import Grid, Window
from .textures import add_grain


class GroundPainter:
    def __init__(self, colour: Floats, underlay: Underlay | None, home: Grid) -> None:
        """A picture is placed on the `home` grid, and stays there while a film's camera moves."""
        self.colour, self.underlay = encode(colour).astype(np.float32), underlay
        self.grain = underlay.grain if underlay else None
        self.picture: Callable[[Window], Floats] = partial(blank, colour=self.colour)
        if underlay and underlay.picture is not None:
            image = Image.fromarray(underlay.picture)
            self.picture = partial(_resized, image, *_covering(image, home, underlay.uncropped))

    def paint(self, grid: Grid, window: Window) -> Floats:
        """sRGB from 0 to 1."""
        picture = self.picture(window)
        if self.grain:
            add_grain(picture, self.grain, grid, window)
        return picture

    def paint_finer(self, grid: Grid, window: Window, factor: int) -> Floats:
        """With `factor` pixels each way for each of the grid's, which average to just what `paint` gives."""
        if self.underlay is None:
            return blank(window.finer(factor), self.colour)
        return enlarged(self.paint(grid, window), factor)


def enlarged(picture: Floats, factor: int) -> Floats:
    return picture.repeat(factor, axis=1).repeat(factor, axis=0) if factor > 1 else picture.copy()


def _covering(image: Image.Image, grid: Grid, uncropped: Rect | None) -> tuple[float, float, float]:
    """Where the grid begins in the image, and the image's pixels to each of its own.

    The image is centred, and just large enough to cover the grid and the uncropped frame.
    """
    seen = grid.rect_of(grid.whole)
    other = uncropped or seen
    area = Rect(*map(min, seen[:2], other[:2]), *map(max, seen[2:], other[2:]))
    scale = min(image.width / area.width, image.height / area.height)
    left = (image.width - area.width * scale) / 2 + (seen.left - area.left) * scale
    top = (image.height - area.height * scale) / 2 + (seen.top - area.top) * scale
    return left, top, scale / grid.scale


def _resized(image: Image.Image, left: float, top: float, step: float, window: Window) -> Floats:
    left, top = max(left + window.x * step, 0), max(top + window.y * step, 0)
    right, bottom = (
        min(left + window.width * step, image.width),
        min(top + window.height * step, image.height),
    )
    levels = image.resize((window.width, window.height), Image.Resampling.LANCZOS, (left, top, right, bottom))
    return np.asarray(levels, np.float32) / np.float32(255)
