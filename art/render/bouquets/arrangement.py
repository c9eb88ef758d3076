"""Arranging flowers: where each head goes, and how it is turned."""

from typing import NamedTuple

import numpy as np

from ...seeds import uniform

_TRIES = 90
_APART = 0.8, 1.25
"""How near a flower and a bud may come to another head, as shares of their two radii."""
_STEMS = 0.09
"""The room kept below the heads, in canvas units."""


class Pose(NamedTuple):
    """In canvas units and degrees."""

    x: float
    y: float
    width: float
    lean: float
    tilt: float
    """Further toward the eye."""
    opened: float


def arranged(flowers: int, buds: int, spread: float, seed: str) -> list[Pose]:
    """Front first. Each head is set against the others, near a slanting line and level with none."""
    order = np.arange(flowers + buds)
    bud = order >= flowers
    size, lean = (uniform(seed, f"petals.{name}", order) - 0.5 for name in ("size", "lean"))
    slant, hierarchy, side, rise = uniform(seed, "petals.arrangement", np.arange(4))
    radii = (1 + order) ** -(0.2 + 0.16 * hierarchy) * (1 + 0.14 * size)
    radii[bud] = (0.26 + 0.025 * min(flowers, 4)) * (1 + 0.2 * size[bud])
    line = np.exp(-1j * (np.pi / 2 + np.copysign(0.5 + 0.5 * slant, side - 0.5)))
    places = np.zeros(1, complex)
    for number in order[1:]:
        turns = np.exp(2j * np.pi * (np.arange(_TRIES) / _TRIES + size[number]))
        apart = _APART[int(bud[number])] * (radii[number] + radii[:number])
        tries = (places[:, None] + 1.001 * apart[:, None] * turns).ravel()
        offsets, away = tries[:, None] - places, (tries - places.mean()) / line
        level = np.exp(-((offsets.imag / 0.45) ** 2)).max(axis=1) + 0.6 * np.exp(
            -((offsets.real / 0.4) ** 2)
        ).max(axis=1)
        sides = [
            np.maximum((way * tries).real + radii[number], ((way * places).real + radii[:number]).max())
            for way in (1, -1, 1j, -1j)
        ]
        box = np.maximum(sides[0] + sides[1], 1.08 * (sides[2] + sides[3]))
        cost = (
            0.6 * box
            + 0.5 * np.hypot((0.98 - 0.25 * hierarchy) * away.real, away.imag)
            + 0.55 * level
            + (0.16 * rise - 0.08) * tries.imag
        )
        if bud[number]:  # High up, off the line, and clear of other buds.
            cost += (
                0.4 * tries.imag
                + 0.5 * np.abs(away.real)
                + 1.5 * np.exp(-np.abs(offsets[:, flowers:]) / 2).sum(axis=1)
            )
        places = np.append(places, tries[np.argmin(cost + 99 * (np.abs(offsets) < apart).any(axis=1))])
    low = complex((places.real - radii).min(), (places.imag - radii).min())
    high = complex((places.real + radii).max(), (places.imag + radii).max())
    scale = min(spread / (high - low).real, (spread - _STEMS) / (high - low).imag)
    places, cropped = (places - (low + high) / 2) * scale, spread > 1
    slack = complex(spread, spread - _STEMS) - (high - low) * scale
    places = places.real * min(1 + slack.real / (np.ptp(places.real) + 1e-9), 1.2) + 1j * (
        places.imag * min(1 + slack.imag / (np.ptp(places.imag) + 1e-9), 1.12) - _STEMS / 2
    )
    if cropped:  # Every heart stays in the picture, and a lone one leaves the middle.
        places = (
            places.real.clip(-0.3, 0.3) + 1j * places.imag.clip(-0.28, 0.3) - 0.11 * line * (len(order) == 1)
        )
    leans = (70 * places.real + np.copysign(10, lean) * (flowers == 1) + 24 * lean).clip(-45, 45)
    leans += bud * np.copysign(35 + 50 * size, leans)  # Buds nod.
    tilts = np.where(bud, -25, 14 * places.imag + 6 * (order == 0) + cropped * (12 + 16 * (flowers == 1)))
    poses = map(
        Pose._make, np.c_[places.real, places.imag, 2 * scale * radii, leans, tilts, 1 - 0.9 * bud].tolist()
    )
    # The lower, the nearer, so that no stem crosses a flower.
    return sorted(poses, key=lambda pose: (pose.opened < 0.5, -pose.y - pose.width / 2))
