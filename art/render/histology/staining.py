"""How cells take their dyes: by tissue, by size, and by how near they lie to an edge."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dice import Dice
from ..easing import eased
from .dyes import PURE
from .packing import Packing
from .tissues import Living, Tissue

Array = NDArray[Any]
_GORGED = 0.025
"""The share of cells that have drunk far more than their neighbours."""


class Stained(NamedTuple):
    """A row for each cell. `inside` and `walls` have an amount of each dye."""

    inside: Array
    walls: Array
    thickness: Array
    grains: Array


def stained(cells: Packing, living: Living, tissues: list[Tissue], soak: float, dice: Dice) -> Stained:
    """The last tissue is the skin. Cells after the `living` fill hollows, and take after their neighbours."""
    count, known = len(cells.radii), len(living.kinds)
    traits = np.pad(np.c_[np.eye(len(tissues))[living.kinds], living.inland], ((0, count - known), (0, 0)))
    traits[known:] = cells.blended(traits, 3)[known:] + 1e-9
    traits /= traits[:, :-1].sum(axis=1, keepdims=True)
    member, inland = traits[:, :-1], traits[:, -1]
    depth, wall, grains = (
        member @ [getattr(one, key) for one in tissues] for key in ("depth", "wall", "grains")
    )
    dye, edge = (member @ np.array([PURE[getattr(one, key)] for one in tissues]) for key in ("dye", "edge"))
    clear = np.r_[np.where(living.vessels, 0.06, 1), np.full(count - known, 0.35)]

    strangers = 1 - (cells.blended(member, 24) * member).sum(axis=1)
    turned = (
        1.3 * strangers + 0.25 * cloud(cells.centres, "hue", dice) + dice.many("turned", count, -0.2, 0.1)
    )
    mix = dye + (edge - dye) * eased(turned)[:, None]
    small = np.clip(cells.blended(cells.radii, 12) / cells.radii, 0.2, 1.3)
    coarse = np.minimum(1.6 * np.median(cells.radii) / cells.radii, 1)
    depth = depth * np.exp(0.4 * cloud(cells.centres, "depth", dice)) * (small * coarse) ** 0.5
    depth *= 0.55 + 1.1 * strangers
    # Dye soaks in from the rim, and further on one side.
    soaked = np.exp(-inland / (dice("soak", 0.1, 0.24) * np.exp(0.6 * cloud(cells.centres, "soak", dice))))
    depth += soak * soaked * (1 - member[:, -1])
    walls = (
        mix * (0.5 + 0.9 * np.minimum(depth, 1.2))[:, None]
        + PURE["ink"] * (0.04 + 0.6 * soak * soaked**2)[:, None]
    )
    gorged = (dice.many("gorged", count) < _GORGED) * (grains > 0.5) * dice.many("gorge", count, 0.1, 0.5)
    depth = (depth * np.exp(dice.many("uneven", count, -0.5, 0.35)) + gorged) * clear
    return Stained(
        mix * depth[:, None], walls, cells.radii * wall * small**0.6 + 1e-4, grains.round() * (clear == 1)
    )


def cloud(places: Array, name: str, dice: Dice) -> Array:
    """A few long waves, from about -1 to 1."""
    ways = dice.many(f"{name}.pitch", 6, 3, 11) * np.exp(1j * dice.many(f"{name}.way", 6, 0, 2 * np.pi))
    return np.sin((places[:, None] * ways).real + dice.many(f"{name}.phase", 6, 0, 7)).sum(axis=1) / 3
