"""Painting one frame of a film, whole and on one thread, so that several frames can be painted at once."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..colour import encode
from ..draw.fields import resampled
from ..draw.meter import EVEN, Unmetered, gain_and_halo
from ..jit import kernel
from ..marks import Field, Layer, Mesh
from ..render.culling import Pieces, pieces_of
from ..render.grid import Grid, Window
from ..render.pixels import averaged, blank, paint_over
from ..render.plate import expose
from ..render.solids import lay_solid
from ..render.tone import develop, tints_for
from ..render.vector import Pen
from .takes import Layers, Role

_HALO_CELLS = 38
"""How far the meter's blurs reach."""


@dataclass(frozen=True)
class Darkroom:
    ground: NDArray[np.float32]
    period: tuple[float, float] | None
    readings: Mapping[Role, float]
    """The one exposure of each layer."""
    factor: int
    """Painted pixels to each pixel of the film."""
    cell: int
    """Painted pixels to each cell of the meter."""
    plates: dict[Role, NDArray[np.float32]] | None
    """Where to keep exposed plates, if marks and camera stay still and only the gain changes."""

    def paint(self, layers: Layers, grid: Grid) -> NDArray[np.float32]:
        """sRGB from 0 to 1."""
        fine = grid.finer(self.factor)
        reach = fine.reach_of(fine.whole)
        pieces = {
            role: [pieces_of(mark, reach, self.period) for mark in layer.marks]
            for role, layer in layers.items()
            if role not in (self.plates or ())
        }
        whole = blank(grid.whole, encode(self.ground))
        marked = self._marked(layers, pieces, fine) if self.plates is None else grid.whole
        if marked is None:
            return whole
        window = Window(*(value * self.factor for value in marked))
        picture = blank(window, encode(self.ground))
        for role, layer in layers.items():
            if layer.medium == "paint":
                both = zip(layer.marks, pieces[role], strict=True)
                work = ((Pen(mark, fine.scale), found) for mark, found in both if len(found.spans))
                paint_over(picture, fine, window, work)
            elif layer.medium == "solid":
                for mark, found in zip(layer.marks, pieces[role], strict=True):
                    assert isinstance(mark, Mesh)
                    lay_solid(picture, fine, window, mark, found)
            else:
                self._expose(picture, layer, role, pieces.get(role, []), fine, window)
        whole[marked.within(grid.whole)] = averaged(picture, self.factor) if self.factor > 1 else picture
        return whole

    def _marked(self, layers: Layers, pieces: dict[Role, list[Pieces]], fine: Grid) -> Window | None:
        """The pixels that are not bare ground, out to the meter's lattice, which must not shift."""
        boxes = [found.boxes for each in pieces.values() for found in each if len(found.boxes)]
        if not boxes:
            return None
        glows = any(layer.bloom or getattr(layer, "halo", 0) for layer in layers.values())
        margin, step = self.cell * (_HALO_CELLS if glows else 4), math.lcm(self.cell, self.factor)
        sides = []
        for axis, origin, count in ((0, fine.left, fine.width), (1, fine.top, fine.height)):
            low = (min(box[:, axis].min() for box in boxes) - origin) * fine.scale - margin
            high = (max(box[:, axis + 2].max() for box in boxes) - origin) * fine.scale + margin
            first, stop = max(math.floor(low / step) * step, 0), min(math.ceil(high / step) * step, count)
            sides.append((first // self.factor, (stop - first) // self.factor))
        (x, width), (y, height) = sides
        return Window(x, y, width, height)

    def _expose(
        self,
        picture: NDArray[np.float32],
        layer: Layer,
        role: Role,
        pieces: list[Pieces],
        fine: Grid,
        window: Window,
    ) -> None:
        plate = None if self.plates is None else self.plates.get(role)
        if plate is None:
            plate = np.zeros((window.height, window.width, 4), np.float32)
            for mark, found in zip(layer.marks, pieces, strict=True):
                expose(plate, fine, window, mark, tints_for(layer.medium, mark.colours, self.ground), found)
            if self.plates is not None:
                self.plates[role] = plate
        wraps, reading = self.period is not None, self.readings.get(role)
        if isinstance(layer, Unmetered) and reading:
            small = _shrunk(plate, self.cell)
            gain, halo = gain_and_halo(layer, small, reading, False)
            area = fine.rect_of(
                Window(window.x, window.y, small.shape[1] * self.cell, len(small) * self.cell)
            )
            if layer.gain and layer.gain.values is not EVEN:
                gain *= resampled(layer.gain, area, len(small), small.shape[1], wraps)
            bloom = None if halo is None else Field(area, halo.astype(np.float32))
            layer, wraps = replace(layer, gain=Field(area, gain.astype(np.float32)), bloom=bloom), False
        develop(picture, plate, layer, fine, window, wraps)


@kernel
def _shrunk(plate: Any, cell: int) -> Any:
    """The mean of each square of pixels."""
    height, width = plate.shape[:2]
    small = np.empty((-(-height // cell), -(-width // cell), 4), np.float32)
    lines, sums = plate.reshape(height, -1), np.empty(4 * width, np.float32)
    for row in range(len(small)):
        sums[:] = 0
        top, bottom = row * cell, min((row + 1) * cell, height)
        for y in range(top, bottom):
            for i in range(4 * width):
                sums[i] += lines[y, i]
        for column in range(small.shape[1]):
            left, right = column * cell, min((column + 1) * cell, width)
            for channel in range(4):
                total = np.float32(0)
                for x in range(left, right):
                    total += sums[4 * x + channel]
                small[row, column, channel] = total / ((right - left) * (bottom - top))
    return small
