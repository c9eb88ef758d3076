"""Flower heads, built in three dimensions and seen face on, aslant or from the side."""

from typing import Any, NamedTuple

import numpy as np

from ..burin import GOLD, HAIR, IVORY, LIGHT, Burin, Form
from .plants import LAUREL, RISE, Sprig

_GOLDEN_ANGLE = 2.399963
_SEEDS = 130


class Flower(NamedTuple):
    petal: Form
    petals: int
    inner: float
    """The length of the last petal, as a share of the first."""
    cup: tuple[float, float]
    """How far the first and last petals rise, in radians."""
    eye: float
    """The radius of its boss of stamens, as a share of the head's."""


class Head(NamedTuple):
    radius: float
    nod: float
    """How far it turns from the viewer toward the way it grew, in radians."""
    shut: float
    """0 is open and 1 is a bud."""
    height: float


FLOWERS = {
    "aster": Flower(Form(0.085, 1.3, 0.65, False), 55, 0.8, (0, 0.45), 0.24),
    "dahlia": Flower(Form(0.19, 1.5, 0.85, False), 76, 0.2, (-0.1, 1.1), 0),
    "peony": Flower(Form(0.38, 2.1, 0.6, False, 0.04), 42, 0.42, (0, 1.3), 0.1),
    "camellia": Flower(Form(0.4, 1.9, 0.62, False), 34, 0.2, (0, 0.95), 0),
    "anemone": Flower(Form(0.38, 1.8, 0.6, False, 0.025), 11, 0.85, (0.15, 0.6), 0.2),
    "lotus": Flower(Form(0.25, 1.15, 0.85, False), 21, 0.7, (0, 1.0), 0.15),
}


def bloom(burin: Burin, flower: Flower, sprig: Sprig, head: Head) -> None:
    """A leafy stalk with a head at its tip, in a collar of leaves of which some lap over it."""
    tip, facing = sprig.stem[-1], sprig.facing
    at, heading, side, back = sprig.nodes(0.55, 0.5)
    sprig.stalk(burin, 0.06)
    axis, height = heading * np.exp(0.8j * side) * sprig.size, sprig.height + RISE * (1 + back)
    burin.blades(at, axis, 0.12 * side, LAUREL, sprig.green, sprig.tone_at(at), height)
    if not head.shut:
        way = facing * np.exp(1j * (np.arange(7) * _GOLDEN_ANGLE + 0.3 * sprig.lots("collar", 7)))
        axis = way * (0.4 * head.radius + 0.9 * sprig.size) * (1 + 0.2 * sprig.lots("long", 7))
        tone, bend = sprig.tone + 0.11 * sprig.lots("shade", 7) - 0.04, 0.2 * sprig.lots("bow", 7)
        height = sprig.height + RISE * np.arange(3, 10)
        burin.blades(tip + 0.5 * head.radius * way, axis, bend, LAUREL, sprig.green, tone, height)

    _head(burin, flower, sprig, head)
    turns = np.array([1, -1, 0] if head.shut else [1, -1])
    if head.shut:
        base, axis = tip - 0.08 * head.radius * facing, 0.62 * head.radius * facing * np.exp(0.75j * turns)
    else:
        turns = turns * (0.5 + 0.3 * sprig.lots("lap", 2))
        base = tip - facing * head.radius * (0.15 + 0.95 * np.cos(head.nod))
        axis = facing * np.exp(1j * (np.sign(turns) * 0.6 + turns)) * (0.45 * head.radius + 0.4 * sprig.size)
    burin.blades(base, axis, -0.18 * turns, LAUREL, sprig.green, sprig.tone + 0.04, head.height + 400 * RISE)


def _head(burin: Burin, flower: Flower, sprig: Sprig, head: Head) -> None:
    """The head alone. Petals wind inward at the golden angle, shortening and rising as they go."""
    tip, facing = sprig.stem[-1], sprig.facing

    def seen(out: Any, up: Any) -> tuple[Any, Any]:
        """The place and nearness of a point `out` in the flower's own plane and `up` from it."""
        cos, sin = np.cos(head.nod), np.sin(head.nod)
        return head.radius * facing * (out.real * cos + up * sin + 1j * out.imag), up * cos - out.real * sin

    count = flower.petals if not head.shut else min(flower.petals, 13)
    number = np.arange(count)
    inward, way = number / count, np.exp(1j * _GOLDEN_ANGLE * (number + 9 * sprig.lots("turn", 1)))
    reach = (1 + (flower.inner - 1) * inward**1.3 * (1 - head.shut)) * (1 + 0.05 * sprig.lots("petal", count))
    rise = np.interp(inward, (0, 1), flower.cup) + 0.07 * sprig.lots("rise", count)
    rise += head.shut * (1.2 + 0.3 * inward - rise)
    root = 0.5 * flower.eye * (1 - head.shut) + 0.03
    base = tip + seen(way * root, 0.16 * inward)[0]
    axis, near = seen(way * np.cos(rise) * reach * (1 - root), np.sin(rise) * reach * (1 + 0.3 * head.shut))
    axis += 1e-9
    skew = seen(1j * way * reach, 0)[0] / (1j * axis)
    # A petal is cupped, so even edge on it shows some breadth.
    skew = np.maximum(np.abs(skew.real), 0.75).clip(max=1.9) + 0.5j * (skew.imag * np.sign(skew.real)).clip(
        -1, 1
    )
    # We see inside the petals on the far side, and there the inner ones hide the outer.
    outside = np.cos(rise) * np.cos(head.nod) + way.real * np.sin(rise) * np.sin(head.nod) < 0
    layer = np.where(outside, 3 - inward, inward + 0.1 * near)
    tone = 0.7 - 0.2 * inward * (flower.inner < 0.5) + 0.04 * sprig.lots("tone", count)
    tone += (
        0.09 * (axis * LIGHT.conjugate()).real / np.abs(axis) + 0.08 * (sprig.ink == IVORY) + 0.06 * outside
    )
    bend = 0.1 * sprig.lots("curl", count) - 0.16 * np.sin(head.nod) * way.imag * (1 + head.shut)
    burin.blades(base, axis, bend, flower.petal, sprig.ink, tone, head.height + 100 * RISE * layer, skew)

    if flower.eye and not head.shut:
        out = np.sqrt((np.arange(_SEEDS) + 0.5) / _SEEDS)
        seeds = flower.eye * out * np.exp(1j * _GOLDEN_ANGLE * np.arange(_SEEDS))
        at, size = tip + seen(seeds, 0.18 + 0.5 * flower.eye * (1 - out**2))[0], flower.eye * head.radius
        top = head.height + 150 * RISE
        burin.dot(at, 0.14 * size + HAIR, GOLD, 0.14, top)
        burin.dot(at, size * (0.04 + 0.04 * out), GOLD, 0.2 + 0.5 * out**2, top)
