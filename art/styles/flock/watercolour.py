"""Watercolour: glazes that are lost where the paper is wet, pool at a dry edge, and settle in its pits.

Shapes are given on a coarse grid, as values that are positive inside. The paper has a much finer one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...draw import (
    Amounts,
    CanvasGrid,
    Dots,
    Field,
    Flags,
    Floats,
    Reals,
    Rect,
    SeededRandom,
    bilinear,
    helper,
    in_threads,
    kernel,
)

f32 = np.float32
_COARSE = 360
"""Cells to the canvas unit."""
_PITS, _FIBRES = 0.0013, 0.012
"""The sizes of the paper's pits, and of the wander that its fibres give an edge."""
_RIM = 0.0022
"""The width of the dark line that a wash leaves as it dries."""
_GRAINS = 900_000
_WEIGHT, _DEEPENED = 6, 1.72
"""The plate's density, and the power to which that much ink raises its colour."""
_BAND = 32
"""So many rows take every stroke in turn, while they are in the processor's cache."""
_Band = tuple[int, int, Floats, Floats]
"""Its first row and its stop, and where all the paper's rows and columns lie on the coarse grid."""
_EDGELESS = np.ones((0, 0), f32)


class _Stroke(NamedTuple):
    inside: Floats
    """How far inside its edge each place is, or `_EDGELESS`."""
    load: Floats
    soft: Floats
    mix: Floats
    dry: np.float32
    lift: bool
    wetted: Flags
    """Whether it does anything near each row of the coarse grid."""


class Watercolour:
    def __init__(self, rect: Rect, fineness: int, pigments: int, random: SeededRandom) -> None:
        self.rect, self.random = rect, random
        coarse, fine = CanvasGrid.over(rect, _COARSE), CanvasGrid.over(rect, fineness)
        self.x, self.y, self.shape = coarse.x.astype(f32)[None], coarse.y.astype(f32)[:, None], coarse.shape
        across, down = fine.x.astype(f32), fine.y.astype(f32)
        self.bumps = random.noise("tooth", across / _PITS, down / _PITS, 2)
        self.bumps += 0.5 * random.noise("felt", across / _PITS / 1.63, down / _PITS / 1.37)
        self.fibres = random.noise("fibres", across / _FIBRES, down / _FIBRES, 3)
        self.pigments, self._strokes = pigments, list[_Stroke]()
        self._paint = np.zeros((fine.rows, pigments, fine.columns), f32)
        rows, columns = (
            ((np.arange(many) + 0.5) * few / many - 0.5).clip(0, few - 1.001).astype(f32)
            for few, many in zip(coarse.shape, fine.shape, strict=True)
        )
        self._bands = [
            (top, min(top + _BAND, fine.rows), rows, columns) for top in range(0, fine.rows, _BAND)
        ]

    @property
    def paint(self) -> Floats:
        """(rows, pigments, columns), after all the strokes so far."""
        strokes, self._strokes = self._strokes, []

        def lay(band: _Band) -> None:
            for stroke in strokes:
                _brush(self._paint, self.bumps, self.fibres, band, stroke)

        in_threads(lay, self._bands)
        return self._paint

    def noise(self, name: str, across: Reals, down: Reals, octaves: int = 4) -> Floats:
        """Smooth noise at any places, which may be warped or in perspective. Features are a unit wide."""
        places = [np.asarray(at, f32) for at in (down, across)]
        steps = [min(2.5 * 2.1 ** (octaves - 1), 700 / float(np.ptp(at) + 1e-6)) for at in places]
        down, across = (
            at.min() + np.arange(np.ptp(at) * step + 2) / step for at, step in zip(places, steps, strict=True)
        )
        rows, columns = (self._full((at - at.min()) * step) for at, step in zip(places, steps, strict=True))
        return bilinear(self.random.noise(name, across, down, octaves), rows, columns)

    def wet(self, load: Amounts, mix: ArrayLike) -> None:
        """Colour dropped on wet paper, with no edge at all."""
        self._brush(_EDGELESS, load, mix, 0, 0, False)

    def glaze(
        self, shape: Reals, load: Amounts, mix: ArrayLike, soft: Amounts = 0, dry: float = 0.0007
    ) -> None:
        """A wash within `shape`. Its edge bleeds over the width `soft`, or skips the pits over `dry`."""
        self._brush(self._distance(shape), load, mix, soft, dry, False)

    def lift(self, shape: Reals, share: Amounts, soft: Amounts = 0, dry: float = 0.0007) -> None:
        """Clean water within `shape`. It takes up a share of the paint, and leaves some at a hard edge."""
        self._brush(self._distance(shape), share, np.zeros(self.pigments), soft, dry, True)

    def blot(self, share: Amounts) -> None:
        """A damp sponge, which leaves no edge."""
        self._brush(_EDGELESS, share, np.zeros(self.pigments), 0, 0, True)

    def mirror(self, horizon: float, ripples: Reals, strength: float) -> None:
        """Below the horizon, the paint above it, foreshortened and shaken by `ripples`."""
        paint = self.paint
        scale, first = len(paint) / self.rect.height, np.searchsorted(self.y[:, 0], horizon) - 1
        depth = (self.y[first:] - horizon).clip(0)
        source = horizon - depth * (1 + 5 * depth) * (1 + ripples[first:]) - 0.002 - self.rect.top
        for pigment, mix in enumerate(np.eye(self.pigments)):
            load = np.zeros(self.shape, f32)
            load[first:] = bilinear(paint[:, pigment], source * scale, (self.x - self.rect.left) * scale)
            self.glaze(self.y - horizon, strength * load, mix, 0.0015, 0)

    def trim(self, kept: Rect) -> None:
        """Bare paper outside `kept`, with the slight waver of an edge that was brushed by hand."""
        beside = np.maximum(kept.left - self.x, self.x - kept.right)
        outside = np.maximum(beside, np.maximum(kept.top - self.y, self.y - kept.bottom))
        self.lift(outside + 0.002 * self.noise("edge", self.x / 0.2, self.y / 0.1, 3), 1, 0, 0.0006)

    def dried(self, granulation: ArrayLike) -> Field:
        """Each pigment's density, and then clear water's, which evens the weight so that glazes multiply."""
        mottle = self.noise("mottle", self.x / 0.09, self.y / 0.06, 5)
        paint, grain = self.paint, np.asarray(granulation, f32)
        density = np.empty((*self.bumps.shape, self.pigments + 1), f32)
        in_threads(lambda band: _settle(paint, self.bumps, mottle, grain, band, density), self._bands)
        return Field(self.rect, density)

    def _full(self, values: Amounts) -> Floats:
        return np.array(np.broadcast_to(values, self.shape), f32, order="C")

    def _distance(self, shape: Reals) -> Floats:
        """About how far each place is inside the edge."""
        shape = self._full(shape)
        down, across = np.gradient(shape)
        slope = down * down + across * across
        return np.asarray(shape / np.sqrt(slope + 0.3 * slope.mean() + 1e-20) / _COARSE, f32)

    def _brush(
        self, inside: Floats, load: Amounts, mix: ArrayLike, soft: Amounts, dry: float, lift: bool
    ) -> None:
        load, soft = self._full(load), self._full(soft)
        wetted = np.convolve(load.any(axis=1), np.ones(3))[1:-1] > 0
        if inside is not _EDGELESS:
            wetted &= (inside + 2 * soft).max(axis=1) >= -0.012 - 2 * dry
        self._strokes.append(_Stroke(inside, load, soft, np.asarray(mix, f32), f32(dry), lift, wetted))


def sediment(dried: Field, colour: Floats, random: SeededRandom) -> Dots:
    """Grains of pigment, which are finer than the paper's cells. They lie thickest where the paint does."""
    rect, (rows, columns, _) = dried.rect, dried.values.shape
    down, across, size = (random.many(f"grain.{name}", _GRAINS) for name in ("y", "x", "size"))
    down = (np.arange(_GRAINS) + down) / _GRAINS  # In order, which is quicker to paint.
    paint = 1 - dried.values[(down * rows).astype(int), (across * columns).astype(int), -1] / _WEIGHT
    kept = paint > 0.01
    down, across, size, paint = (values[kept] for values in (down, across, size, paint))
    centres = np.stack([rect.left + across * rect.width, rect.top + down * rect.height], 1, dtype=f32)
    radius, opacity = (0.00012 + 0.0002 * size * size * size).astype(f32), (0.03 + 0.55 * paint).astype(f32)
    return Dots(centres, radius, opacity, np.zeros(len(radius), np.int32), colour[None])


@helper
def _stretch(coarse: Floats, across: Floats, line: Floats) -> None:
    for x in range(len(line)):
        left = np.uint32(across[x])
        line[x] = coarse[left] + (coarse[left + np.uint32(1)] - coarse[left]) * (across[x] - f32(left))


@helper
def _finer_row(
    coarse: Floats, row: np.float32, across: Floats, around: Floats, held: int, line: Floats
) -> int:
    """Fill `line` from a coarse grid, at a row and columns that lie between its own.

    `around` keeps two coarse rows, stretched, from the row `held` on. Returns what it now holds.
    """
    top, down = int(row), row - np.floor(row)
    if top != held:
        if top != held + 1:
            _stretch(coarse[top], across, around[top & 1])
        _stretch(coarse[top + 1], across, around[~top & 1])
    above, below = around[top & 1], around[~top & 1]
    for x in range(len(line)):
        line[x] = above[x] + (below[x] - above[x]) * down
    return top


@helper
def _taken(depth: np.float32, bleed: np.float32, lift: bool) -> np.float32:
    """The share of a stroke's load that takes effect, this far inside its edge."""
    share = np.fmin(np.fmax(f32(0.5) + f32(0.5) * depth / bleed, f32(0)), f32(1))
    cover, beyond = share * share * (f32(3) - f32(2) * share), depth * f32(1 / _RIM)
    rim = f32(0.0016) / ((bleed + f32(0.001)) * (f32(1) + abs(beyond) + f32(0.2) * beyond * beyond))
    return f32(cover + rim * (f32(0.7) * (cover - f32(1)) if lift else cover))


@kernel
def _brush(paint: Floats, bumps: Floats, fibres: Floats, band: _Band, stroke: _Stroke) -> None:
    first, stop, down, across = band
    inside, load, soft, mix, dry, lift, wetted = stroke
    rows, pigments, columns = paint.shape
    around, lines = np.empty((3, 2, columns), f32), np.empty((3, columns), f32)
    depths, amounts, softs = lines[0], lines[1], lines[2]
    inside_at = load_at = soft_at = -2
    for y in range(first, stop):
        if not wetted[y * len(wetted) // rows]:
            continue
        load_at = _finer_row(load, down[y], across, around[1], load_at, amounts)
        if len(inside):
            inside_at = _finer_row(inside, down[y], across, around[0], inside_at, depths)
            soft_at = _finer_row(soft, down[y], across, around[2], soft_at, softs)
            pits, wander = bumps[y], fibres[y]
            for x in range(columns):
                bleed = softs[x] + f32(0.0003)
                depth = depths[x] + wander[x] * (f32(0.8) * dry + f32(0.09) * bleed) + pits[x] * dry
                amounts[x] *= _taken(depth, bleed, lift)
        for pigment in range(pigments):
            row, part = paint[y, pigment], mix[pigment]
            if lift or part:
                for x in range(columns):
                    row[x] += amounts[x] * (-row[x] if lift else part)


@kernel
def _settle(
    paint: Floats, bumps: Floats, mottle: Floats, granulation: Floats, band: _Band, density: Floats
) -> None:
    first, stop, down, across = band
    _, pigments, columns = paint.shape
    around, settled, held = np.empty((2, columns), f32), np.empty((pigments, columns), f32), -2
    uneven, total, thinned = np.empty(columns, f32), np.empty(columns, f32), np.empty(columns, f32)
    for y in range(first, stop):
        held = _finer_row(mottle, down[y], across, around, held, uneven)
        for x in range(columns):
            uneven[x], total[x] = bumps[y, x] * (f32(1) + f32(0.5) * uneven[x]) + f32(0.6) * uneven[x], 0
        for pigment in range(pigments):
            grain = granulation[pigment]
            for x in range(columns):
                settled[pigment, x] = np.fmax(paint[y, pigment, x] * (f32(1) + grain * uneven[x]), f32(0))
                total[x] += settled[pigment, x]
        for x in range(columns):  # Paint can only be so thick.
            thinned[x] = f32(_WEIGHT) / np.sqrt(f32(_DEEPENED**2) + total[x] * total[x])
        for x in range(columns):
            for pigment in range(pigments):
                density[y, x, pigment] = settled[pigment, x] * thinned[x]
            density[y, x, pigments] = f32(_WEIGHT) - total[x] * thinned[x]
