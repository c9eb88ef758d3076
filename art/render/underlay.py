"""Painting the ground, with any picture and paper texture that lie under the marks."""

import numpy as np
from PIL import Image

from ..arrays import Floats
from ..colour import encode
from ..marks import Underlay
from .compositor import blank
from .grid import Grid, Window
from .textures import shading


class GroundPainter:
    def __init__(self, colour: Floats, underlay: Underlay | None) -> None:
        self.colour, self.underlay = encode(colour).astype(np.float32), underlay
        self.grain = underlay.grain if underlay else None
        self.image = None if not underlay or underlay.picture is None else Image.fromarray(underlay.picture)

    def paint(self, grid: Grid, window: Window) -> Floats:
        """sRGB from 0 to 1."""
        picture = _covering(self.image, grid, window) if self.image else blank(window, self.colour)
        if self.grain:
            # A dark paper still catches the light, so its grain does not fade in step with its colour.
            picture += shading(self.grain, grid, window)[..., None] * (0.5 + 0.5 * picture)
            picture.clip(0, 1, out=picture)
        return picture

    def paint_finer(self, grid: Grid, window: Window, factor: int) -> Floats:
        """With `factor` pixels each way for each of the grid's, which average to just what `paint` gives."""
        if self.underlay is None:
            return blank(window.finer(factor), self.colour)
        return enlarged(self.paint(grid, window), factor)


def enlarged(picture: Floats, factor: int) -> Floats:
    return picture.repeat(factor, axis=1).repeat(factor, axis=0)


def _covering(image: Image.Image, grid: Grid, window: Window) -> Floats:
    """A window of the image, centred on the grid and just large enough to cover it."""
    step = min(image.width / grid.width, image.height / grid.height)
    left = max((image.width - grid.width * step) / 2 + window.x * step, 0)
    top = max((image.height - grid.height * step) / 2 + window.y * step, 0)
    box = (
        left,
        top,
        min(left + window.width * step, image.width),
        min(top + window.height * step, image.height),
    )
    levels = image.resize((window.width, window.height), Image.Resampling.LANCZOS, box)
    return np.asarray(levels, np.float32) / np.float32(255)
