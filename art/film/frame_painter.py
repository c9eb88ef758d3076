"""Painting one frame of a film, whole and on one thread, so that several frames can be painted at once."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats
from ..colour import encode
from ..draw.fields import resampled
from ..draw.meter import EVEN, Unmetered, gain_and_halo
from ..marks import Field, Layer
from ..render.compositor import PlacedLayer, averaged, composite
from ..render.grid import Grid, Window
from ..render.tone import lift_off
from ..render.underlay import enlarged
from .blending import Role

Slot = tuple[int, Role]
"""A layer of the look, and a role among what its style draws."""
_HALO_CELLS = 38
"""How far the meter's blurs reach."""


@dataclass(frozen=True)
class FramePainter:
    ground: Floats
    bare: Callable[[Grid], Floats]
    """The picture with no marks. It must not be changed."""
    period: tuple[float, float] | None
    readings: Mapping[Slot, float]
    """The one exposure of each layer."""
    factor: int
    """Painted pixels to each pixel of the film."""
    cell: int
    """Painted pixels to each cell of the meter."""
    plates: dict[Slot, Floats] | None
    """Where to keep exposed plates, if marks and camera stay still and only the gain changes."""
    transparent: bool

    def paint(self, layers: Mapping[Slot, Layer], grid: Grid) -> Floats:
        """sRGB from 0 to 1. If it is `transparent`, a fourth channel holds the share that is uncovered."""
        fine = grid.finer(self.factor)
        placed = [_FilmLayer(layer, fine, self, slot) for slot, layer in layers.items()]
        bare = self.bare(grid)
        whole = np.dstack([bare, np.ones_like(bare[..., 0])]) if self.transparent else bare.copy()
        marked = self._marked(placed, fine) if self.plates is None else grid.whole
        if marked is None:
            return whole
        window, picture = marked.finer(self.factor), enlarged(bare[marked.within(grid.whole)], self.factor)
        clear = np.ones((window.height, window.width, 1), np.float32) if self.transparent else None
        composite(picture, window, placed, clear)
        picture = picture if clear is None else np.dstack([picture, clear])
        whole[marked.within(grid.whole)] = averaged(picture, self.factor) if self.factor > 1 else picture
        return whole

    def finished(self, painted: Floats) -> Floats:
        """What `paint` gives, or a mean of several, as RGB or as RGBA."""
        if not self.transparent:
            return painted
        ground = encode(self.ground).astype(np.float32)
        return lift_off(painted[..., :3].copy(), painted[..., 3:].copy(), ground)

    def _marked(self, placed: Sequence[PlacedLayer], fine: Grid) -> Window | None:
        """The pixels that are not bare ground, out to the meter's lattice, which must not shift."""
        boxes = [fragments.boxes for one in placed for fragments in one.fragments]
        if not boxes:
            return None
        glows = any(one.layer.bloom or getattr(one.layer, "halo", 0) for one in placed)
        margin, step = self.cell * (_HALO_CELLS if glows else 4), math.lcm(self.cell, self.factor)
        sides = []
        for axis, origin, count in ((0, fine.left, fine.width), (1, fine.top, fine.height)):
            low = (min(box[:, axis].min() for box in boxes) - origin) * fine.scale - margin
            high = (max(box[:, axis + 2].max() for box in boxes) - origin) * fine.scale + margin
            first, stop = max(math.floor(low / step) * step, 0), min(math.ceil(high / step) * step, count)
            sides.append((first // self.factor, (stop - first) // self.factor))
        (x, width), (y, height) = sides
        return Window(x, y, width, height)


class _FilmLayer(PlacedLayer):
    """It is metered from its own plate, along the film's one curve."""

    def __init__(self, layer: Layer, grid: Grid, painter: FramePainter, slot: Slot) -> None:
        self.painter, self.slot = painter, slot
        self.kept = (painter.plates or {}).get(slot)
        unexposed = layer if self.kept is None else replace(layer, marks=())
        super().__init__(unexposed, grid, painter.ground, painter.period)

    @property
    def is_blank(self) -> bool:
        return self.kept is None and super().is_blank

    def plate(self, window: Window) -> Floats:
        plate = super().plate(window) if self.kept is None else self.kept
        if self.painter.plates is not None:
            self.painter.plates[self.slot] = plate
        return plate

    def develop(self, picture: Floats, plate: Floats, window: Window) -> None:
        layer, cell, reading = self.layer, self.painter.cell, self.painter.readings.get(self.slot)
        if not (isinstance(layer, Unmetered) and reading):
            return super().develop(picture, plate, window)
        small = averaged(plate, cell)
        gain, halo = gain_and_halo(layer, small, reading, False)
        area = self.grid.rect_of(Window(window.x, window.y, small.shape[1] * cell, len(small) * cell))
        if layer.gain and layer.gain.values is not EVEN:
            gain *= resampled(layer.gain, area, len(small), small.shape[1], self.wraps)
        bloom = None if halo is None else Field(area, halo.astype(np.float32))
        self.layer, self.wraps = replace(layer, gain=Field(area, gain.astype(np.float32)), bloom=bloom), False
        return super().develop(picture, plate, window)
