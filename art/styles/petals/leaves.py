"""The leaves that stand in the shade behind the flowers. They are ornament."""

from typing import Literal

import numpy as np

from ...draw import Reals, SeededRandom
from .blades import BladeShape, blades, extent_of, unit
from .flower import Part
from .staging import FlowerPose

Leaves = Literal["none", "pads", "straps", "reeds"]
_TUFTS = {
    "straps": (3, BladeShape(width=0.2, point=1, cup=0.8, ruffle=2.4)),
    "reeds": (6, BladeShape(width=0.024, point=1, cup=0.8, ruffle=1)),
}
"""How many blades each has, and their cut."""
_PADS, _RANKS = 9, 3


def leaves(kind: Leaves, root: float, seed: str) -> list[Part]:
    """Tufts rise from about `root`, at the foot of the picture."""
    if kind == "pads":
        turn = SeededRandom(seed, "leaves").angle("turn")
        return [_pad(number, turn, SeededRandom(seed, f"leaves.{number}")) for number in range(_PADS)]
    ranks = range(0 if kind == "none" else _RANKS)
    return [_tuft(*_TUFTS[kind], root, rank, SeededRandom(seed, f"leaves.{rank}")) for rank in ranks]


def _tuft(count: int, cut: BladeShape, root: float, rank: int, random: SeededRandom) -> Part:
    def chances(name: str, low: float, high: float) -> Reals:
        return random.many(name, count, low, high)[:, None]

    pose = FlowerPose(0, 1, 0, 0, depth=0.7 + 0.35 * rank, strength=0.6 * 0.55**rank)
    t, fan = np.linspace(0, 1, 25), (np.arange(count)[:, None] + chances("fan", 0, 1)) / count * 2 - 1
    bearing = 0.4 * fan - 0.6 * root + (fan - 1.5 * root) * chances("droop", 1.4, 3.6) * t**2.2
    steps = unit(np.dstack([np.sin(bearing), -np.cos(bearing), 0.35 * np.sin(4 * t + chances("away", 0, 6))]))
    feet = np.dstack(np.broadcast_arrays(root + 0.2 * fan, 0.8, pose.depth))
    ribs = feet + steps.cumsum(axis=1) / len(t) * chances("length", 0.75, 1.2)[..., None] * (
        0.45 + pose.depth
    )
    sideways = (1, 0, 0) + chances("roll", -1.2, 1.2) * (0, 0, 1)
    sheets = blades(ribs, sideways, cut, random)
    return Part("leaf", sheets, np.ones(count), pose, extent_of(sheets))


def _pad(number: int, turn: float, random: SeededRandom) -> Part:
    """A lotus leaf: a shallow, waved bowl, whose lines run out from its middle. They wind into the dark."""
    at = (0.36 + 0.05 * number) * np.exp(1j * (turn + 2.4 * number))
    size, lean, tilt = random("size", 0.28, 0.44), random("lean", -0.7, 0.7), random("tilt", 0.55, 1.15)
    pose = FlowerPose(at, size, lean, tilt, depth=0.8 + 0.2 * number, strength=1.1 * 0.76**number)
    around, out = np.linspace(0, 2 * np.pi, 169)[:, None], np.linspace(0.01, 1, 25)
    waves = sum(np.exp(1j * (n * around + random.angle(f"wave {n}"))) / n**0.7 for n in (2, 3, 5, 8, 13))
    height = 0.45 * out + (0.26 * np.imag(waves) - 0.35) * out**3 + 0.05 * out * np.abs(np.sin(10.5 * around))
    flat = out * (1 + 0.04 * np.real(waves)) * np.exp(1j * around)
    points = pose.centre + size * np.dstack([flat.real, flat.imag, height]) @ pose.turned(0)
    return Part("pad", points[None], np.ones(1), pose, extent_of(points[None]))
