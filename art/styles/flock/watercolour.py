"""Watercolour: glazes that are lost where the paper is wet, pool at a dry edge, and settle in its pits.

Shapes are given on a coarse grid, as values that are positive inside. The paper has a much finer one.
"""

import numpy as np
from numpy.typing import ArrayLike

from ...draw import Amounts, CanvasGrid, Dots, Field, Floats, Reals, Rect, SeededRandom, bilinear, kernel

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


class Watercolour:
    def __init__(self, rect: Rect, fineness: int, pigments: int, random: SeededRandom) -> None:
        self.rect, self.random = rect, random
        coarse, fine = CanvasGrid.over(rect, _COARSE), CanvasGrid.over(rect, fineness)
        self.x, self.y, self.shape = coarse.x.astype(f32)[None], coarse.y.astype(f32)[:, None], coarse.shape
        across, down = fine.x.astype(f32), fine.y.astype(f32)
        self.bumps = random.noise("tooth", across / _PITS, down / _PITS, 2)
        self.bumps += 0.5 * random.noise("felt", across / _PITS / 1.63, down / _PITS / 1.37)
        self.fibres = random.noise("fibres", across / _FIBRES, down / _FIBRES, 3)
        self.paint = np.zeros((*self.bumps.shape, pigments), f32)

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
        self._brush(np.ones(self.shape, f32), load, mix, 0, 0, 0)

    def glaze(
        self, shape: Reals, load: Amounts, mix: ArrayLike, soft: Amounts = 0, dry: float = 0.0007
    ) -> None:
        """A wash within `shape`. Its edge bleeds over the width `soft`, or skips the pits over `dry`."""
        self._brush(self._distance(shape), load, mix, soft, dry, 0)

    def lift(self, shape: Reals, share: Amounts, soft: Amounts = 0, dry: float = 0.0007) -> None:
        """Clean water within `shape`. It takes up a share of the paint, and leaves some at a hard edge."""
        self._brush(self._distance(shape), share, np.zeros(self.paint.shape[2]), soft, dry, 1)

    def blot(self, share: Amounts) -> None:
        """A damp sponge, which leaves no edge."""
        self._brush(np.ones(self.shape, f32), share, np.zeros(self.paint.shape[2]), 0, 0, 1)

    def mirror(self, horizon: float, ripples: Reals, strength: float) -> None:
        """Below the horizon, the paint above it, foreshortened and shaken by `ripples`."""
        rows, _, pigments = self.paint.shape
        scale, first = rows / self.rect.height, np.searchsorted(self.y[:, 0], horizon) - 1
        depth = (self.y[first:] - horizon).clip(0)
        source = horizon - depth * (1 + 5 * depth) * (1 + ripples[first:]) - 0.002 - self.rect.top
        above = bilinear(self.paint, source * scale, (self.x - self.rect.left) * scale)
        for pigment, mix in enumerate(np.eye(pigments)):
            load = np.zeros(self.shape, f32)
            load[first:] = above[..., pigment]
            self.glaze(self.y - horizon, strength * load, mix, 0.0015, 0)

    def trim(self, kept: Rect) -> None:
        """Bare paper outside `kept`, with the slight waver of an edge that was brushed by hand."""
        beside = np.maximum(kept.left - self.x, self.x - kept.right)
        outside = np.maximum(beside, np.maximum(kept.top - self.y, self.y - kept.bottom))
        self.lift(outside + 0.002 * self.noise("edge", self.x / 0.2, self.y / 0.1, 3), 1, 0, 0.0006)

    def dried(self, granulation: ArrayLike) -> Field:
        """Each pigment's density, and then clear water's, which evens the weight so that glazes multiply."""
        mottle = self.noise("mottle", self.x / 0.09, self.y / 0.06, 5)
        density = _settled(self.paint, self.bumps, mottle, np.asarray(granulation, f32))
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
        self, inside: Floats, load: Amounts, mix: ArrayLike, soft: Amounts, dry: float, lift: int
    ) -> None:
        fields = (inside, self._full(load), self._full(soft))
        _brush(self.paint, self.bumps, self.fibres, *fields, np.asarray(mix, f32), f32(dry), lift)


def sediment(dried: Field, colour: Floats, random: SeededRandom) -> Dots:
    """Grains of pigment, which are finer than the paper's cells. They lie thickest where the paint does."""
    rect, (rows, columns, _) = dried.rect, dried.values.shape
    down, across, size = (random.many(f"grain.{name}", _GRAINS) for name in ("y", "x", "size"))
    down = (np.arange(_GRAINS) + down) / _GRAINS  # In order, which is quicker to paint.
    paint = 1 - dried.values[(down * rows).astype(int), (across * columns).astype(int), -1] / _WEIGHT
    kept = paint > 0.01
    centres = np.column_stack([rect.left + across * rect.width, rect.top + down * rect.height])
    centres, radius, opacity = (
        values[kept].astype(f32) for values in (centres, 0.00012 + 0.0002 * size**3, 0.03 + 0.55 * paint)
    )
    return Dots(centres, radius, opacity, np.zeros(len(radius), np.int32), colour[None])


@kernel
def _stretch(coarse: Floats, y: int, rows: int, line: Floats) -> None:
    """Fill `line` with row `y` of a finer grid."""
    row = min(max((y + 0.5) * coarse.shape[0] / rows - 0.5, 0), coarse.shape[0] - 1.001)
    top, down, step = int(row), f32(row - int(row)), f32(coarse.shape[1] / len(line))
    blend = coarse[top] + (coarse[top + 1] - coarse[top]) * down
    for x in range(len(line)):
        column = min(max((f32(x) + f32(0.5)) * step - f32(0.5), f32(0)), f32(len(blend) - 1.001))
        left = np.uint32(column)
        line[x] = blend[left] + (blend[left + np.uint32(1)] - blend[left]) * (column - f32(left))


@kernel
def _brush(
    paint: Floats,
    bumps: Floats,
    fibres: Floats,
    inside: Floats,
    load: Floats,
    soft: Floats,
    mix: Floats,
    dry: float,
    lift: int,
) -> None:
    rows, columns, pigments = paint.shape
    depths, loads, softs = np.empty(columns, f32), np.empty(columns, f32), np.empty(columns, f32)
    amounts = np.empty(columns, f32)
    for y in range(rows):
        near = min(y * len(inside) // rows, len(inside) - 1)
        if (inside[near] + 2 * soft[near]).max() < -0.012 - 2 * dry:
            continue
        _stretch(inside, y, rows, depths)
        _stretch(load, y, rows, loads)
        _stretch(soft, y, rows, softs)
        for x in range(columns):
            bleed = softs[x] + f32(0.0003)
            depth = depths[x] + fibres[y, x] * (f32(0.8) * dry + f32(0.09) * bleed) + bumps[y, x] * dry
            share = min(max(f32(0.5) + f32(0.5) * depth / bleed, f32(0)), f32(1))
            cover, beyond = share * share * (f32(3) - f32(2) * share), depth / f32(_RIM)
            rim = f32(0.0016) / (bleed + f32(0.001)) / (f32(1) + abs(beyond) + f32(0.2) * beyond * beyond)
            amounts[x] = loads[x] * (
                cover - f32(0.7) * rim * (f32(1) - cover) if lift else cover * (f32(1) + rim)
            )
        for x in range(columns):
            for pigment in range(pigments):
                paint[y, x, pigment] += amounts[x] * (-paint[y, x, pigment] if lift else mix[pigment])


@kernel
def _settled(paint: Floats, bumps: Floats, mottle: Floats, granulation: Floats) -> Floats:
    rows, columns, pigments = paint.shape
    density, uneven = np.empty((rows, columns, pigments + 1), f32), np.empty(columns, f32)
    for y in range(rows):
        _stretch(mottle, y, rows, uneven)
        for x in range(columns):
            total = f32(0)
            for pigment in range(pigments):
                grain = granulation[pigment] * (
                    bumps[y, x] * (f32(1) + f32(0.5) * uneven[x]) + f32(0.6) * uneven[x]
                )
                density[y, x, pigment] = max(paint[y, x, pigment] * (f32(1) + grain), f32(0))
                total += density[y, x, pigment]
            # Paint can only be so thick.
            thinned = f32(1) / np.sqrt(f32(_DEEPENED**2) + total * total)
            for pigment in range(pigments):
                density[y, x, pigment] *= f32(_WEIGHT) * thinned
            density[y, x, pigments] = f32(_WEIGHT) * (f32(1) - total * thinned)
    return density
