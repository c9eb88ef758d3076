"""What the pen adds: a swelling line in each cell, stipple, grains, the cuticle and its hairs."""

import numpy as np
from numpy.typing import NDArray

from ...draw import Dots, Integers, Paths, Places, Reals, SeededRandom, Value, points_of, strokes
from .dyes import PURE, Dyes
from .plane import outward, spokes
from .washes import CellBatch

f32 = np.float32
_SHADE = np.exp(-2.3j)
"""The side of a cell that its wall keeps the light from."""
_MIDDLING, _PLAIN = 0.006, 0.0028
"""The radius of a middling cell, and of one that is too small for anything to be drawn inside."""
_STIPPLE, _MOST_STIPPLE = 450_000, 400
"""Dots for each square canvas unit of a cell's radius, and in one cell."""


def outlines(batch: CellBatch, dyes: Dyes, line: float, random: SeededRandom) -> Paths:
    count, around = batch.inner.shape
    pressure = 1 + 0.6 * (spokes(around) / _SHADE).real
    pressure = pressure * random.many("tremor", count * around, 0.7, 1.3).reshape(count, around)
    width = line * (batch.radii / _MIDDLING) ** 0.7 * random.many("pen", count, 0.75, 1.25)
    colours = dyes.seen(_inked(batch, 0.2 if dyes.glows else 0.55))
    return _strokes(
        _closed(batch.centres[:, None] + batch.inner), _closed(width[:, None] * pressure), 1.5, colours
    )


def stipple(batch: CellBatch, dyes: Dyes, random: SeededRandom) -> Dots:
    """A crescent of dots in the shade of each wall."""
    counts = np.minimum(_STIPPLE * batch.radii**2, _MOST_STIPPLE) * (batch.radii > _PLAIN)
    owners = np.arange(len(counts)).repeat(counts.astype(int))
    turn, inward, size = (random.many(f"stipple.{name}", len(owners)) for name in ("turn", "inward", "size"))
    aside = np.arcsin(2 * turn - 1) * 1.7
    places = _within(batch, owners, np.angle(_SHADE) + aside, 0.95 - 0.5 * inward**2 * np.cos(aside / 2))
    radius, colours = 0.00011 + 0.00016 * size**2, dyes.seen(_inked(batch, 0.4))
    return Dots(
        points_of(places).astype(f32),
        radius.astype(f32),
        np.ones(len(owners), f32),
        owners.astype(np.int32),
        colours,
    )


def grains(batch: CellBatch, dyes: Dyes, random: SeededRandom) -> Paths:
    """A nucleus is a knot of ink; grains of starch are little rings that drift against the wall."""
    count, most = len(batch.radii), batch.stain.grains
    held = np.ceil(most * random.many("held", count, -0.6, 1)).clip(0) * (batch.radii > _PLAIN)
    owners = np.arange(count).repeat(held.astype(int))
    rank, alone = np.arange(len(owners)) - np.searchsorted(owners, owners), most[owners] == 1
    away = np.where(alone, 0.35, 0.7 - 0.27 * (rank % 3 == 2)) * random.many("away", len(owners), 0.8, 1.1)
    places = _within(batch, owners, random.many("drift", count, 0, 2 * np.pi)[owners] + 0.5 * rank, away)
    radius = (
        np.minimum(0.15 * batch.radii[owners], 0.002)
        * random.many("grain", len(owners), 0.4, 1.2)
        * np.where(alone, 0.65, 1)
    )
    lumps = random.many("lumps", 7 * len(owners), 0.85, 1.15).reshape(-1, 7)
    oval = (
        (spokes(7) + 0.45 * spokes(7).real)
        * lumps
        * np.exp(1j * random.many("lie", len(owners), 0, 7))[:, None]
    )
    rings = _closed(places[:, None] + radius[:, None] * oval)
    width = _closed((radius * np.where(alone, 1.7, 0.33))[:, None] * lumps**2)
    return _strokes(rings, width, 0.9, dyes.seen(batch.stain.walls[owners], 1.3))


def cuticle(ring: Places, dyes: Dyes, line: float) -> Paths:
    width = line * (3.6 - 1.8 * (outward(ring) / _SHADE).real)
    return _strokes(_closed(ring[None]), _closed(width[None]), 2.5, dyes.colours[:1])


def hairs(ring: Places, dyes: Dyes, length: float, random: SeededRandom) -> Paths:
    """Tufts that stand where the skin bulges."""
    out, chord = outward(ring), (np.roll(ring, 14) + np.roll(ring, -14)) / 2
    bulge = ((ring - chord) / out).real / (4 * abs(ring[1] - ring[0]))
    vigour = (0.3 + bulge).clip(0, 1) * random.many("hair", len(ring)) ** 2
    grown, along = np.flatnonzero((vigour > 0.07) & (length > 0)), np.linspace(0, 1, 7)
    lean, curl, dye = (
        random.many(f"hair.{name}", len(grown), -1, 1)[:, None] for name in ("lean", "curl", "dye")
    )
    steps = (out * length * vigour**0.7)[grown, None] * np.exp(1j * (0.35 * lean + 1.3 * curl * along**2))
    points = ring[grown, None] + (steps * (along > 0)).cumsum(axis=1) / (len(along) - 1)
    width = 0.04 * length * vigour[grown, None] ** 0.4 * (1.08 - along) ** 1.4
    return _strokes(points, width, 1.5, np.where(dye < 0, dyes.colours[0], dyes.colours[1]))


def _inked(batch: CellBatch, ink: float) -> Reals:
    """Each wall's dyes with this much ink added, or less if the wall is faint."""
    walls = batch.stain.walls
    return 0.8 * walls + ink * np.minimum(walls.sum(axis=1, keepdims=True), 0.8) * PURE["ink"]


def _within(batch: CellBatch, owners: Integers, bearings: Reals, shares: Reals) -> Places:
    """Places that lie these shares of the way from their cells' centres to the walls."""
    around = batch.inner.shape[1]
    spoke, part = np.divmod(bearings / (2 * np.pi) * around, 1)
    before, after = (batch.inner[owners, (spoke.astype(int) + ahead) % around] for ahead in (0, 1))
    return batch.centres[owners] + shares * (before + (after - before) * part)


def _closed(rings: NDArray[Value]) -> NDArray[Value]:
    return np.c_[rings, rings[:, :1]]


def _strokes(points: Places, width: Reals, opacity: float, colours: Reals) -> Paths:
    """A path for each row, in its own colour."""
    return strokes(points, width, opacity, colours, np.arange(len(points))[:, None])
