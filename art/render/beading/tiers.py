"""A symmetric colony read as a flower: each species is a tier of petals, as far out and as full as it lies.

Places are complex numbers, in canvas units.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...params import Params, param

Array = NDArray[Any]
_BROADEST = 0.068
"""Half the width of the broadest petal."""
_LEAST_STEP = 0.15
"""From one tier's tips to the next's, as a share of the whole."""


class Shape(Params):
    point: float = param("0 gives petals round ends, and 1 drawn-out points.", 0, 1)
    width: float = param("A factor on their width.", 0.2, 3)


class Tier(NamedTuple):
    species: int
    bearing: float
    """Of one of its petals."""
    foot: float
    tip: float
    """Shares of the way to the rim."""
    fullness: float
    """The share of its sector that a petal takes."""


def tiers_of(places: Array, species: Array, fold: int, outermost: float) -> Iterator[Tier]:
    """From the heart outward. Tiers alternate, and the last has a petal at the bearing `outermost`."""
    far = np.abs(places) / (np.abs(places).max() + 1e-9)
    kinds = sorted(np.unique(species).tolist(), key=lambda kind: float(far[species == kind].mean()))
    tip = 0.21
    for rank, kind in enumerate(kinds):
        own, left = species == kind, len(kinds) - 1 - rank
        bearing = outermost + left * np.pi / fold
        near = np.cos(fold * (np.angle(places[own]) - bearing)) > 0
        foot, reach = np.quantile(far[own][near] if near.any() else far[own], (0.03, 0.8))
        tip = float(np.clip(reach if left else 1, tip + _LEAST_STEP, 1 - 1.2 * _LEAST_STEP * left))
        yield Tier(kind, bearing, min(0.6 * float(foot), 0.45 * tip), tip, 1.2 - 0.55 * float(near.mean()))


def petals(grid: Array, tier: Tier, shape: Shape, rims: Array) -> Array:
    """Which of these places lie in a petal of the tier. Each petal has its own distance to the rim."""
    far, half = np.abs(grid), np.pi / len(rims)
    which, off = np.divmod(np.angle(grid) - tier.bearing + half, 2 * half)
    off, rim = np.abs(off - half), rims[which.astype(int) % len(rims)]
    foot, tip = tier.foot * rim, tier.tip * rim
    widest = foot + (tip - foot) * (0.68 - 0.2 * shape.point)
    along = far * np.cos(off)
    rising, falling = (
        ((along - foot) / (widest - foot)).clip(0, 1),
        ((along - widest) / (tip - widest)).clip(0, 1),
    )
    outline = np.sin(np.pi / 2 * rising) * (1 - falling**2) ** (0.5 + 1.1 * shape.point)
    width = np.minimum(
        widest * np.tan(min(half, 0.6)) * shape.width * tier.fullness,
        np.minimum(0.3 * (tip - foot), _BROADEST),
    )
    return np.asarray((far * np.sin(off) < width * outline) & (far * (half - off) > 0.001))


def drop(grid: Array, centre: complex, radius: float) -> Array:
    """Which of these places lie in a teardrop that fits this circle and points to the heart."""
    own = (grid - centre) * np.exp(-1j * np.angle(centre)) / radius
    x = own.real.clip(-1, 1)
    return np.asarray(np.abs(own.imag) < 0.6 * np.sqrt(1 - x * x) * ((1 + x) / 1.3) ** 0.6)
