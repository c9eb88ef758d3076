"""Painting one ink of a work: black where it covers, white where it does not."""

from dataclasses import replace

import numpy as np

from ..arrays import Floats, Reals
from ..colour import decode, encode
from ..marks import Mark, Marks, Mesh
from ..render.compositor import PlacedLayer
from ..render.grid import Block
from ..render.painter import Painter
from ..render.tone import density_of
from .inks import shares


def one_ink(marks: Marks, inks: Reals, ink: int) -> Marks:
    """The marks on white, each in the grey whose darkness is its share of that ink. Bloom is no ink."""

    def greyed(mark: Mark) -> Mark:
        grey = decode(1 - shares(mark.colours, inks, marks.ground)[:, [ink] * 3])
        if isinstance(mark, Mesh):  # A finish would shade every ink's plate alike.
            mark = replace(mark, finish=np.array([[[1, 1, 1, 0, 0, 0]]], np.float32))
        return replace(mark, colours=grey.astype(np.float32))

    layers = (replace(layer, marks=tuple(map(greyed, layer.marks)), bloom=None) for layer in marks.layers)
    return replace(marks, ground=np.ones(3, np.float32), layers=tuple(layers), underlay=None)


class _InkLayer(PlacedLayer):
    def tints_for(self, colours: Floats) -> Reals:
        return 1 - encode(colours)

    def develop(self, picture: Block, plate: Block) -> None:
        # Each ink builds up by itself, so where trails cross, both print.
        share = plate.values[..., 0] / np.maximum(plate.values[..., 3], np.float32(1e-30))
        density = share * density_of(plate, self.layer, self.grid, self.wraps)
        picture.part(plate.window)[:] *= np.exp(-density)[..., None]


class Separator(Painter):
    """Paints `one_ink`. Paint knocks out the inks under it, and plate layers overprint them."""

    PLACED = _InkLayer
