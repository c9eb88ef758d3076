"""How cells take their dyes: by tissue, by size, and by how near they lie to an edge."""

from typing import NamedTuple

import numpy as np

from ...draw import Places, Reals, SeededRandom, eased
from .dyes import PURE
from .packing import Packing
from .tissues import Living, Tissue

_GORGED = 0.025
"""The share of cells that have drunk far more than their neighbours."""
_DEEPEST = 1.05
"""Any more dye would hide a cell's wall."""


class Stained(NamedTuple):
    """A row for each cell. `inside` and `walls` have an amount of each dye."""

    inside: Reals
    walls: Reals
    thickness: Reals
    grains: Reals


def stained(
    cells: Packing, living: Living, tissues: list[Tissue], soak: float, random: SeededRandom
) -> Stained:
    """The last tissue is the skin. Cells after the `living` fill hollows, and take after their neighbours."""
    count, places = len(cells.radii), cells.centres
    member, inland = _shares(cells, living, len(tissues))
    depth, wall, grains = (
        member @ [getattr(one, key) for one in tissues] for key in ("depth", "wall", "grains")
    )
    strangers = 1 - (cells.blended(member, 24) * member).sum(axis=1)
    drenched = tide(places, random)
    mix = _hues(cells, member, strangers, tissues, random)
    # Where the main dye is thin, a counterstain shows through it.
    thin = (mix @ PURE["main"]) * 0.6 * eased(1 - 2.2 * drenched) * (wall < 0.1)
    mix += thin[:, None] * (PURE["accent"] - PURE["main"])

    # Small cells hold more dye than large ones, and the edge of a tissue more than its middle.
    small = np.clip(cells.blended(cells.radii, 12) / cells.radii, 0.2, 1.3)
    fine = np.minimum(1.6 * np.median(cells.radii) / cells.radii, 1)
    depth *= np.exp(0.4 * cloud(places, "depth", random)) * (small * fine) ** 0.5 * (0.55 + 1.1 * strangers)
    depth = np.maximum(depth, 0.6 * cells.blended(depth, 4)) * (0.6 + 0.75 * drenched)
    reach = random("soak", 0.1, 0.24) * np.exp(0.6 * cloud(places, "soak", random))
    soaked = np.exp(-inland / reach) * (0.3 + 1.4 * drenched)
    depth += soak * soaked * (1 - member[:, -1]) + 0.3 * drenched**3 * (1 - inland)

    walls = mix * (0.3 + 0.3 * drenched + 0.9 * np.minimum(depth, 1.2))[:, None]
    walls += PURE["ink"] * (0.04 + 0.4 * soak * soaked**2)[:, None]
    mix += PURE["ink"] * (0.3 * drenched**3 * (mix @ PURE["main"]))[:, None]
    clear = np.r_[np.where(living.vessels, 0.06, 1), np.full(count - len(living.kinds), 0.35)]
    gorged = (random.many("gorged", count) < _GORGED) * (grains > 0.5) * random.many("gorge", count, 0.1, 0.5)
    depth = (depth * np.exp(random.many("uneven", count, -0.5, 0.35)) + gorged) * clear
    inside = mix * (_DEEPEST * np.tanh(depth / _DEEPEST))[:, None]
    return Stained(inside, walls, cells.radii * wall * small**0.6 + 1e-4, grains.round() * (clear == 1))


def _shares(cells: Packing, living: Living, tissues: int) -> tuple[Reals, Reals]:
    """Each cell's share in each tissue, and how far inland it lies."""
    known = len(living.kinds)
    traits = np.pad(
        np.c_[np.eye(tissues)[living.kinds], living.inland], ((0, len(cells.radii) - known), (0, 0))
    )
    traits[known:] = cells.blended(traits, 3)[known:] + 1e-9
    traits /= traits[:, :-1].sum(axis=1, keepdims=True)
    return traits[:, :-1], traits[:, -1]


def _hues(
    cells: Packing, member: Reals, strangers: Reals, tissues: list[Tissue], random: SeededRandom
) -> Reals:
    """The mix of dyes in each cell. Wet, they run a little into each other."""
    dye, edge = (member @ np.array([PURE[getattr(one, key)] for one in tissues]) for key in ("dye", "edge"))
    chance = 0.25 * cloud(cells.centres, "hue", random) + random.many("turned", len(member), -0.2, 0.1)
    mix = dye + (edge - dye) * eased(1.3 * strangers + chance)[:, None]
    return np.asarray(0.72 * mix + 0.28 * cells.blended(mix, 3))


def tide(places: Places, random: SeededRandom) -> Reals:
    """From 0 on the side of the sheet that the dye barely reached, to 1 where it stood longest."""
    along = (places * np.exp(1j * random.angle("tide"))).real
    return np.asarray(eased(0.5 + 1.25 * along + 0.22 * cloud(places, "tide", random)))


def cloud(places: Places, name: str, random: SeededRandom) -> Reals:
    """A few long waves, from about -1 to 1."""
    ways = random.many(f"{name}.pitch", 6, 3, 11) * np.exp(1j * random.many(f"{name}.way", 6, 0, 2 * np.pi))
    return np.sin((places[:, None] * ways).real + random.many(f"{name}.phase", 6, 0, 7)).sum(axis=1) / 3
