"""Painting one frame of a film, whole and on one thread, so that several frames can be painted at once."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import groupby
from typing import NamedTuple, cast

import numpy as np

from ..arrays import Floats
from ..colour import encode
from ..draw.fields import resampled
from ..draw.meter import EVEN, Unmetered, gain_and_halo
from ..marks import Field, Layer, Mark, Mesh
from ..render.compositor import PlacedLayer, all_clear, averaged, composite
from ..render.culling import fragments_of
from ..render.grid import REACH, Block, Grid, Window
from ..render.solids import Sights, lay_sights, sights_of
from ..render.tone import PlacedField, apply_effect, develop, effect_of, lift_off, placed_field
from ..render.underlay import enlarged
from .blending import Role
from .still_parts import StillParts

Slot = tuple[int, Role]
"""A layer of the look, and a role among what its style draws."""
_HALO_CELLS = 38
"""How far the meter's blurs reach."""
_MOST_SIGHTS = 8_000_000
"""Kept for one layer, at 32 bytes each."""
_ANY_OPACITY = np.empty(0, np.float32)
_Stack = tuple[tuple[Slot, Layer], ...]
"""One layer, or the layers of a group, which fade as one."""


class _Canvas(NamedTuple):
    picture: Block
    clear: Block | None

    def copy(self) -> "_Canvas":
        picture, clear = (block and Block(block.window, block.values.copy()) for block in self)
        assert picture
        return _Canvas(picture, clear)


class _Start(NamedTuple):
    """The first marks of a layer, already drawn."""

    bounds: Window
    raster: Block


def _raster_from(start: _Start | None, blank: Block) -> Block:
    if start and (shared := start.raster.window.overlap(blank.window)):
        blank.part(shared)[:] = start.raster.part(shared)
    return blank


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
    transparent: bool
    still_parts: StillParts = field(default_factory=StillParts, init=False)

    def paint(self, layers: Mapping[Slot, Layer], grid: Grid) -> Floats:
        """sRGB from 0 to 1. If it is `transparent`, a fourth channel holds the share that is uncovered."""
        stacks = [tuple(run) for _, run in groupby(layers.items(), lambda item: item[1].group or item[0])]
        count, under = self.still_parts.first_of(
            "lowest layers",
            stacks,
            grid.finer(self.factor),
            lambda still: self._laid(still, None, grid, False),
        )
        picture, clear = self._laid(stacks[count:], under, grid, True)
        values = np.dstack([picture.values, clear.values]) if clear else picture.values
        return averaged(values, self.factor) if self.factor > 1 else values

    def finished(self, painted: Floats) -> Floats:
        """What `paint` gives, or a mean of several, as RGB or as RGBA."""
        if not self.transparent:
            return painted
        ground = encode(self.ground).astype(np.float32)
        return lift_off(painted[..., :3].copy(), painted[..., 3:].copy(), ground)

    def _laid(self, stacks: Sequence[_Stack], under: _Canvas | None, grid: Grid, keep: bool) -> _Canvas:
        """The layers over a copy of `under` or the ground. If that is kept, no marks need to `keep`."""
        fine = grid.finer(self.factor)
        if under:
            canvas = under.copy()
        else:
            ground = Block(fine.whole, enlarged(self.bare(grid), self.factor))
            canvas = _Canvas(ground, all_clear(fine.whole) if self.transparent else None)
        placed = (self._placed(slot, layer, fine, keep) for stack in stacks for slot, layer in stack)
        composite(canvas.picture, placed, canvas.clear)
        return canvas

    def _placed(self, slot: Slot, layer: Layer, fine: Grid, keep: bool) -> PlacedLayer:
        def effect(_: Sequence[Layer]) -> Block | None:
            whole = _FilmLayer(layer, fine, self, slot, None)
            area = whole.area_in(fine.whole)
            return area and effect_of(whole.raster(area), layer, fine, whole.wraps)

        plain = layer.medium in ("light", "ink") and not (layer.bloom or isinstance(layer, Unmetered))
        if keep and plain and not self.transparent:
            _, kept = self.still_parts.first_of((slot, "effect"), [layer], fine, effect)
            if kept:
                return _KeptEffect(layer, fine, self.ground, kept)

        def drawn(marks: Sequence[Mark]) -> _Start | None:
            first = _FilmLayer(replace(layer, marks=tuple(marks)), fine, self, slot, None)
            bounds, area = first.bounds(), first.area_in(fine.whole)
            return bounds and area and _Start(bounds, first.raster(area))

        count, start = self.still_parts.first_of(slot, layer.marks, fine, drawn) if keep else (0, None)
        marks = layer.marks[count:]
        if keep and layer.medium == "solid":
            marks, start = self._refaded(slot, cast(tuple[Mesh, ...], marks), fine, start)
        return _FilmLayer(replace(layer, marks=marks), fine, self, slot, start)

    def _refaded(
        self, slot: Slot, meshes: tuple[Mesh, ...], fine: Grid, start: _Start | None
    ) -> tuple[tuple[Mesh, ...], _Start | None]:
        """Go on through the first meshes that have changed only in opacity. Returns the rest."""
        shapes = [replace(mesh, opacity=_ANY_OPACITY) for mesh in meshes]
        _, kept = self.still_parts.first_of((slot, "sights"), shapes, fine, partial(self._sights, fine))
        if not kept:
            return meshes, start
        blocks = [sights.block for mesh in kept for sights in mesh] + ([start.bounds] if start else [])
        if area := blocks and reduce(Window.joined, blocks).overlap(fine.whole):
            raster = _raster_from(start, Block(area, np.zeros((area.height, area.width, 4), np.float32)))
            for mesh, sights in zip(meshes, kept, strict=False):
                lay_sights(raster, mesh, sights)
            start = _Start(area, raster)
        return meshes[len(kept) :], start

    def _sights(self, fine: Grid, meshes: Sequence[Mesh]) -> list[list[Sights]]:
        """Of as many of the first meshes as there is room for."""
        kept, rows = list[list[Sights]](), 0
        for mesh in meshes:
            fragments, own = fragments_of(mesh, fine.reach_of(fine.whole), self.period), []
            for block, pixels, seen in sights_of(mesh, fragments, fine, fine.whole):
                if (rows := rows + len(pixels)) > _MOST_SIGHTS:
                    return kept
                own.append(Sights(block, pixels.copy(), seen.copy()))
            kept.append(own)
        return kept


class _KeptEffect(PlacedLayer):
    """A layer of light or ink that stands still over others that move."""

    def __init__(self, layer: Layer, grid: Grid, ground: Floats, effect: Block) -> None:
        super().__init__(replace(layer, marks=()), grid, ground, None)
        self.effect = effect

    @property
    def is_blank(self) -> bool:
        return False

    def lay(self, picture: Block, clear: Block | None) -> None:
        apply_effect(picture, self.effect, self.layer)


class _FilmLayer(PlacedLayer):
    """It is metered from its own plate, along the film's one curve, and its marks go on from a `start`."""

    def __init__(
        self, layer: Layer, grid: Grid, painter: FramePainter, slot: Slot, start: _Start | None
    ) -> None:
        self.painter, self.slot, self.start = painter, slot, start
        self.reading = painter.readings.get(slot) if isinstance(layer, Unmetered) else None
        super().__init__(layer, grid, painter.ground, painter.period)

    @property
    def is_blank(self) -> bool:
        return self.start is None and super().is_blank

    def bounds(self) -> Window | None:
        own, started = super().bounds(), self.start and self.start.bounds
        return own.joined(started) if own and started else own or started

    def area_in(self, window: Window) -> Window | None:
        """The meter needs room for its blurs, out to its lattice, which must not shift."""
        area, cell = super().area_in(window), self.painter.cell
        if not (area and self.reading and isinstance(self.layer, Unmetered)):
            return area
        margin = cell * (_HALO_CELLS if self.layer.halo else 4) - REACH
        return area.grown(margin, math.lcm(cell, self.painter.factor)).overlap(window)

    def raster_under(self, area: Window) -> Block:
        if self.start and self.start.raster.window == area:
            return Block(area, self.start.raster.values.copy()) if self.marks else self.start.raster
        return _raster_from(self.start, super().raster_under(area))

    def develop(self, picture: Block, plate: Block) -> None:
        layer, cell, window = self.layer, self.painter.cell, plate.window
        if not (isinstance(layer, Unmetered) and self.reading):
            return develop(picture, plate, layer, self.grid, self.wraps, self._kept_gain())
        small = averaged(plate.values, cell)
        gain, halo = gain_and_halo(layer, small, self.reading, False)
        area = self.grid.rect_of(Window(window.x, window.y, small.shape[1] * cell, len(small) * cell))
        if layer.gain and layer.gain.values is not EVEN:
            gain *= resampled(layer.gain, area, len(small), small.shape[1], self.wraps)
        bloom = None if halo is None else Field(area, halo)
        self.layer, self.wraps = replace(layer, gain=Field(area, gain), bloom=bloom), False
        return super().develop(picture, plate)

    def _kept_gain(self) -> PlacedField | None:
        """One as fine as a paper's grain takes as long to place as the plate to develop."""
        gain, grid = self.layer.gain, self.grid
        if gain is None or len(gain.values) < grid.height / 2:
            return None
        return self.painter.still_parts.first_of(
            (self.slot, "gain"), [gain], grid, lambda _: placed_field(gain, grid, grid.whole, self.wraps)
        )[1]
