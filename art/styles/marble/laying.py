"""The ways in which a marbler lays ink. The bath is 1 wide, and centred on 0."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ...draw import SeededRandom, eased
from .bath import BAND, STONE, STREAK, Bath
from .dyes import InkLadder

Spots = Literal["none", "shell", "lace", "eye"]
_REACH = 0.95
"""Ink is laid this far out, for combs to draw it in from."""
_MOST_STONES = 3600
_SPOTS = {"shell": (240, 0.045), "eye": (200, 0.042), "lace": (600, 0.012)}
"""How many are thrown, and how much larger the largest are than the rest."""


def streaks(bath: Bath, dyes: InkLadder, band: float, random: SeededRandom) -> None:
    """Bands, as if stones had been raked to and fro, and slivers of other inks between them."""
    count = int(2 * _REACH / band)
    size, stray, tone, line = random.many("bands", 4 * count).reshape(4, -1)
    edges = np.r_[0, np.cumsum(0.25 + 2 * size**2.5)]
    edges = _REACH * (2 * edges / edges[-1] - 1)
    pale, width = dyes.paleness(1j * edges[:-1]), np.diff(edges)
    shade = dyes.shade(pale + 0.5 * (2 * stray - 1) ** 3, 0.5 * tone**2 - 0.18)
    whole = {"length": 2 * _REACH, "taper": BAND}
    # The next band hides the overlap, which leaves no seam.
    bath.lay(0, across=edges[:-1] + width * 0.6, width=1.2 * width, shade=shade, **whole)
    vein = dyes.shade(np.where(line < 0.5, pale + 0.7, pale - 0.8), 0.2 * tone)
    bath.lay(0, across=edges[1:], width=band * (0.04 + 0.16 * (line * 9 % 1) ** 2), shade=vein, **whole)

    x, y, long, wide, stray, tone = random.many("slivers", 6 * 11 * count).reshape(6, -1)
    at, wide = 0.75 * np.asarray(2 * x - 1 + 1j * (2 * y - 1), complex), np.sort(wide)[::-1]
    shade = dyes.shade(dyes.paleness(at) + (0.8 - 0.6 * wide) * (2 * stray - 1), 0.6 * tone**2 - 0.2)
    sizes = {"length": 0.2 + 0.6 * long, "width": band * (0.05 + 1.1 * wide**6)}
    bath.lay(0, along=at.real, across=at.imag, taper=STREAK, shade=shade, **sizes)


def stones(bath: Bath, dyes: InkLadder, band: float, random: SeededRandom) -> None:
    """Drops, each of which squeezes the earlier ones toward veins. They are largest where they are palest."""
    x, y, size, stray, tone, stays = random.many("stones", 6 * 4 * _MOST_STONES).reshape(6, -1)
    at = _REACH * np.sqrt(x) * np.exp(2j * np.pi * y)
    usual = band * (0.75 + 1.1 * dyes.paleness(at) ** 2)
    chosen = np.flatnonzero(stays < (usual.min() / usual) ** 2)
    radii = (usual * (0.35 + 1.5 * size**2))[chosen]
    chosen = chosen[np.cumsum(radii**2) < 2.8 * _REACH**2][:_MOST_STONES]
    at, stray, tone, late = at[chosen], stray[chosen], tone[chosen], np.linspace(0, 1, len(chosen))
    radii = radii[: len(chosen)] * np.interp(late, (0, 0.7, 0.8, 1), (1, 1.15, 0.4, 0.15))
    radii *= max(1.45 * _REACH / np.linalg.norm(radii), 1)  # If they are too few, they must be larger.
    # A bath has walls, and this one has none. So it starts small, and the drops swell it to its size.
    shrunk = np.exp(-0.5 * np.cumsum((radii[::-1] / _REACH) ** 2))[::-1]
    pale = dyes.paleness(at)
    first = np.where(stray < 0.3, 0.7, 1.1 * (1 - pale) ** 2)
    pale = np.where(late < 0.2, first, pale + np.where(late > 0.8, 0.9, 0.13) * (2 * stray - 1))
    across = 2 * _REACH * shrunk[0]
    bath.lay(0, length=across, width=across, taper=STONE, shade=dyes.shade(0))
    # Pigment gathers at the rim of a drop.
    shades = dyes.shade(
        pale[:, None], 0.3 * tone[:, None] + np.where(pale[:, None] < 0.2, (0.4, -0.15), (-0.4, -0.05))
    )
    for place, radius, shade in zip(at * shrunk, radii * shrunk, shades, strict=True):
        _stone(bath, place, radius, (1, 0.95), shade)


def rings(bath: Bath, dyes: InkLadder, band: float, random: SeededRandom) -> None:
    """Suminagashi: ink and clear water, touched to the bath in turn at a few places."""
    hubs, rounds = int(random("hubs", 2, 4)), int(0.7 / band)
    turn = random.angle("turn") + 2 * np.pi * (np.arange(hubs) + random.many("turns", hubs, 0, 0.4)) / hubs
    shares = 0.33 ** np.arange(hubs)
    shares /= shares.sum()
    size, inked, stray, tone = random.many("rings", 4 * rounds * hubs).reshape(4, rounds, hubs)
    left = np.linspace(1, 0, rounds, endpoint=False)[:, None]
    breath = random.noise("breath", 3 * np.arange(hubs), 9 * left[:, 0])
    areas = left * (0.35 + size) * np.exp(0.9 * breath)
    radii = 0.86 * np.sqrt(shares * areas / areas.sum(axis=0))
    pale = (
        np.interp(1 - left, np.linspace(0.15, 1, len(dyes.tide)), dyes.tide)
        + 0.15 * breath
        + eased(6 * left - 5)
    )
    covered = (np.interp(pale, (0.1, 0.5, 0.95), (0.92, 0.66, 0.24)) * (0.55 + 0.6 * inked)).clip(0, 0.95)
    shades = dyes.shade(
        0.72 * pale * (stray > 0.25) * (pale < 0.85) + 0.2 * (2 * stray - 1) ** 3, 0.7 * tone**2 - 0.1
    )
    places = 0.3 * np.exp(1j * turn) * np.sqrt(1 - shares) * (1 - 0.3 * left**2)
    for (ring, hub), radius in np.ndenumerate(radii):
        # Each touch is a little off, so a ring swells on one side.
        at = places[ring, hub] + 0.05 * radius * np.exp(9j * stray[ring, hub])
        ink = covered[ring, hub]
        _stone(bath, at, radius * np.sqrt(ink), (1,), shades[ring, hub])
        _stone(
            bath,
            at + 0.15 * radius * np.sqrt(ink) * np.exp(40j * tone[ring, hub]),
            radius * np.sqrt(1 - ink),
            (1,),
            dyes.shade(1, 1),
        )


def spots(bath: Bath, dyes: InkLadder, kind: Spots, random: SeededRandom) -> None:
    """Drops thrown on the ground, in a drift across it."""
    count, largest = _SPOTS[kind]
    along, aside, size, tone = random.many("spots", 4 * count).reshape(4, -1)
    size = np.sort(size)[::-1]
    along = (along - 0.5) * (1.1 - 0.65 * size**8)  # The largest fall near the middle.
    aside = (2 * aside - 1) ** 3 * 0.17 * (1.2 - size) + 0.035 * (2 * aside - 1)
    drift = along + 1j * (aside + 0.12 * np.sin(6 * along + random.angle("drift")))
    places, radii = (
        drift * np.exp(1j * random("way", 0.9, 2.2)),
        0.0025 + 0.014 * size**4 + largest * size**40,
    )
    for number, (at, radius, pale) in enumerate(zip(places, radii, dyes.paleness(places), strict=True)):
        ink = (
            (0.05 if tone[number] < 0.6 else 0.3)
            if pale > 0.5 or kind == "lace"
            else 0.65 + 0.34 * tone[number]
        )
        if kind == "shell":  # Oil in the ink leaves a pale halo round a dark heart.
            _stone(bath, at, radius, (1, 0.95, 0.76), dyes.shade(ink, np.array([-0.2, 0.7, 0])))
        elif kind == "eye":
            inks = np.array([0, 0.99, ink, 0.99, ink, 0])
            _stone(bath, at, radius, (1, 0.96, 0.88, 0.62, 0.55, 0.24), dyes.shade(inks))
        else:  # Clear drops, so close that they squeeze the pattern between them into lace.
            _stone(bath, at, radius, (1, 0.84), dyes.shade(np.array([ink, 1]), np.array([0, tone[number]])))


def _stone(bath: Bath, at: complex, radius: float, sizes: ArrayLike, shades: ArrayLike) -> None:
    """A drop, as discs one within another."""
    across = 2 * radius * np.asarray(sizes)
    bath.drop(at, radius)
    bath.lay(at, length=across, width=across, taper=STONE, shade=shades)
