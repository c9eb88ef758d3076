"""Flower heads, built round the way that their stems were going, and seen aslant."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...draw import Amounts, Numbers, Places, Reals
from ..shared.flower_colours import POLLEN, WHITE
from .planting import RISE, Nodes, Planting
from .sprigs import Blades, Form, Stalks

_GOLDEN_ANGLE = 2.399963
_RAYS, _FLORETS = 38, 13
_SPINDLE = np.array([0.15, 0.8, 1, 0.8, 0.15])
"""The widths along an anther or floret."""


class Head(NamedTuple):
    petal: Form
    petals: int
    inner: float
    """The length of the last petal, as a share of the first."""
    stamens: int
    eye: float
    """The radius of its boss of stamens, as a share of the head's."""
    dyes: tuple[int, ...]
    """Each flower takes the next."""


def heads(planting: Planting, nodes: Nodes, radius: Reals, head: Head) -> Iterator[Blades | Stalks]:
    """One on each node that has room. Petals wind inward, shortening and rising as they go."""
    kept = (radius > 0) & planting.allows(nodes, *(nodes.at + 0.7 * radius * way for way in (1, -1, 1j, -1j)))
    nodes, radius = nodes.where(kept), radius[kept, None]
    at, light, strength = nodes.at[:, None], nodes.on.light[:, None], nodes.on.strength[:, None]
    nod, facing = (
        0.65 + 0.5 * planting.chances("nod", at),
        radius * (nodes.heading * planting.stirred(nodes))[:, None],
    )

    def seen(out: Places, up: Amounts) -> Places:
        return facing * (out.real * np.cos(nod) + up * np.sin(nod) + 1j * out.imag)

    number, depth = np.arange(head.petals), nodes.depth[:, None] - 0.01
    inward = number / head.petals
    turn = _GOLDEN_ANGLE * number if head.petals > 8 else 2 * np.pi * inward
    way = np.asarray(np.exp(1j * (turn + 3 * planting.chances("turn", at))), complex)
    reach = (1 + (head.inner - 1) * inward**1.2) * (1 + 0.13 * planting.chances("reach", way))
    rise = 0.15 + 0.6 * inward * (1 - head.inner) + 0.12 * planting.chances("rise", way)
    axis = seen(way * reach, rise * reach**0.3)
    lit = light * (1.1 + 0.1 * planting.chances("petal", way) + 0.14 * np.cos(np.angle(axis) + 2.2))
    dye, bend = np.resize(head.dyes, at.shape), 0.12 * planting.chances("curl", way)
    fields = np.broadcast_arrays(at, axis, bend, depth - RISE * number, dye, lit, strength)
    yield Blades(head.petal, *(field.ravel() for field in fields))
    out = head.eye * _sunflower(head.stamens)
    anthers = seen(out * (1 + 0.15 * planting.chances("stamen", out)), 0.13)[..., None] * np.linspace(
        0.65, 1.1, 5
    )
    depth, radius, light, strength = (field[..., None] for field in (depth, radius, light, strength))
    yield Stalks(
        at[..., None] + anthers, depth - 0.005, (0.0012 + 0.02 * radius) * _SPINDLE, POLLEN, light, strength
    )


def umbels(planting: Planting, tips: Nodes) -> Iterator[Stalks]:
    """Rays spread from each tip that is in flower, and each ends in a star of florets."""
    tips = tips.where(tips.on.bloom > 0)
    reach = tips.on.bloom * tips.heading * planting.stirred(tips)
    fields: tuple[Numbers, ...] = tips.at, reach, tips.depth, tips.on.green, tips.on.strength
    at, axis, depth, green, strength = (field[:, None, None] for field in fields)
    dome, t = _sunflower(_RAYS)[:, None], np.linspace(0, 1, 6)
    ends = 0.5 + 0.62 * dome.real + 0.25 * (1 - np.abs(dome) ** 2) + 1.1j * dome.imag
    yield Stalks(at + axis * (ends * t + 0.25 * t * (t - 1)), depth, 0.001, green, 1, strength)
    florets = ends[..., None] + 0.16 * _sunflower(_FLORETS)[:, None] * np.linspace(0.6, 1.1, 5)
    width = (0.001 + 0.03 * np.abs(axis)) * _SPINDLE
    yield Stalks(at + axis * florets.reshape(-1, 5), depth - 0.01, width, WHITE, 1, strength)


def _sunflower(count: int) -> Places:
    """Places spread evenly over the unit disc."""
    return np.sqrt((np.arange(count) + 0.5) / max(count, 1)) * np.exp(1j * _GOLDEN_ANGLE * np.arange(count))
