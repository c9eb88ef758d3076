"""Drapes: the ways to hang cloth, before its shuttles move it. Points are complex numbers.

A cloth is a grid. `s` runs from 0 to 1 through its threads, and `r` from 0 to 1 along each of them.
"""

from collections.abc import Callable, Iterator, Sequence
from math import comb
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy import cos, exp, pi, sin
from numpy.typing import NDArray

from ..dice import Dice

Floats = NDArray[np.float64]
DrapeName = Literal[
    "chestnut",
    "fountain",
    "collar",
    "shell",
    "rose",
    "feather",
    "ginkgo",
    "bells",
    "wing",
    "sprig",
    "whirl",
    "peony",
    "plume",
    "scroll",
    "breaker",
    "gown",
]


class Cloth(NamedTuple):
    rest: Any
    """Where each point would lie if the shuttles stood still."""
    slack: Any
    """How far a shuttle's usual swing moves that point, and which way."""
    dye: Any
    """From 0, the strongest pen, to 1, the accent."""
    shuttles: int
    """How many hold each thread."""
    swings: float
    """How often they swing between the first thread and the last. Each swing is a pleat."""
    hem: bool = False
    """Whether the threads end in a woven border. Such cloth is also thinned where it is gathered."""
    mirrored: bool = False
    sheer: float = 1
    """A factor on the gap between threads, for cloth that lies in many layers."""
    stretch: float = 1.3
    """The most by which it may be stretched one way to fill the sheet."""


def _chestnut(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Five leaflets that spread from a stalk, the middle one longest."""
    hub, aim = dice("nod", 0.02, 0.1) - 0.55j, dice("aim", 0.1, 0.3) - pi / 2
    for k in (-2, 2, -1, 1, 0):
        heading, size = exp(1j * (aim + 0.82 * k)), (0.95, 0.72, 0.5)[abs(k)] * dice(f"leaf.{k}", 0.94, 1.04)
        for tier in (1, 0.62):
            leaf = _stemmed(s, r, (0, -0.07 - 0.25j, hub - 0.2 * exp(1j * aim), hub), size * tier, 0.8, 5)
            turn, blade = heading / exp(1j * aim), leaf.slack != 0
            rest = np.where(blade, hub + (leaf.rest - hub) * turn, leaf.rest)
            yield leaf._replace(rest=rest, slack=0.6 * leaf.slack * turn, dye=leaf.dye * tier)


def _fountain(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Veils that rise together, and fall away to either side."""
    for k in range(2):
        curl = dice("curl", 0.9, 1.2) * (2.6 - 0.2 * k) * s
        heading = -1j * exp(1j * curl * r**1.3)
        length = (1.4 - 0.42 * k) * (1 - dice("taper", 0.3, 0.45) * s**0.8)
        rest = length * (heading.cumsum(axis=1) - heading[:, :1]) / r.size
        slack = 0.045 * heading * r**2 * np.tanh(12 * s)
        yield Cloth(rest, slack, r**1.2 * (1 - 0.3 * k), 3, 7 - k, hem=True, mirrored=True)


def _collar(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Long pleats that sweep back from an arc."""
    arc = dice("arc", 4.6, 5.4) * (s - 0.5) + dice("aim", -0.2, 0.7)
    full = sin(pi * s**1.35) ** 1.5 + 0.002
    inner = exp(1j * arc) * (0.42 - 0.24 * s)
    for k in range(3):
        ray = (0.85 - 0.24 * k) * r * full * exp(1j * (arc + 1.25 - dice("rake", 0.3, 0.6) * r))
        yield Cloth(inner + ray, 0.05 * ray, r * (1 - 0.26 * k), 3, 19 - k, hem=True, sheer=1.2)


def _shell(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """A logarithmic spiral, each whorl lapping the last."""
    size = 0.004 + 0.996 * s**2.2
    age = np.log(size) / dice("growth", 0.19, 0.215) + dice("mouth", 0.2, 0.9)
    out = r * np.tanh(11 * (1.001 - s))
    ray = size * exp(1j * (age + dice("rake", 0.4, 0.8) * sin(2.2 * out)))
    slack = 0.036 * ray * out**0.7 * size**0.1
    yield Cloth(ray * (0.3 + 0.7 * out), slack, r, 3, 44, sheer=0.85, hem=True)


def _rose(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Ruffles wound round an eye."""
    full = sin(pi * s) ** 0.45
    for k in range(3):
        ray = exp(1j * (2 * pi * 0.95 * s + dice.angle("turn") + 2.3 * k + dice("rake", 0.7, 1.4) * r))
        reach = 0.55 * (1 - 0.2 * k) * full * r
        yield Cloth(reach * ray, 0.11 * reach * ray, r * (1 - 0.24 * k), 3, 16 - 2 * k, hem=True, sheer=1.2)


def _feather(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Two vanes on a curved quill."""
    quill = dice("bend", 0.1, 0.2) * sin(dice("wave", 3, 6) * s) + dice("lean", 0.2, 0.7) * s - 1.45j * s
    heading = np.gradient(quill, axis=0)
    vane = heading / abs(heading) * r * sin(pi * s**0.8).clip(0.004) ** 1.25
    for k, depth in enumerate((0.52, -0.46, 0.32, -0.28)):
        barb = abs(depth) * vane * exp(1j * np.sign(depth) * (0.3 + 0.55 * r) * (1 - 0.4 * s))
        yield Cloth(
            quill + barb, 0.055 * barb, r * (1, 0.65)[k // 2], 3, 20, hem=True, sheer=1.35, stretch=1.1
        )


def _ginkgo(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Three fans, each drawn out into a stem."""
    for k, (top, size) in enumerate(((0.05 - 0.95j, 0.62), (-0.21 - 0.55j, 0.46), (0.22 - 0.34j, 0.39))):
        top += dice(f"top.{k}", -0.03, 0.03) + 1j * dice(f"height.{k}", -0.03, 0.03)
        aim = exp(1j * ((2.4 + 1.1 * k) * top.real + dice(f"aim.{k}", -0.1, 0.1) - pi / 2))
        yield _stemmed(s, r, (0, -0.17j, top - aim / 6, top), size, dice("open", 2.1, 2.5), 9)


def _bells(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Three bells, each on an arching stem."""
    for k, (place, size) in enumerate(((0.27 - 1.5j, 0.66), (-0.27 - 1.1j, 0.54), (0.3 - 0.62j, 0.46))):
        place += dice(f"place.{k}", -0.04, 0.04)
        aim = exp(1j * (pi / 2 - 1.1 * place.real + dice(f"swing.{k}", -0.1, 0.1)))
        stem = (0, 0.85j * place.imag, place - 0.4 * aim, place)
        for tier, reach in enumerate((1, 0.65)):
            yield _stemmed(s, r, stem, size * reach, dice("open", 1.15, 1.4), 5 - tier)


def _wing(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Three ranks of quills, that sweep up from one point."""
    for k in range(3):
        length = (1 - 0.27 * k) * (0.42 + 0.75 * sin(1.85 * s) ** 2.5)
        bearing = dice("droop", 0.9, 1.2) - dice("spread", 1.9, 2.1) * s - dice("curl", 0.5, 0.8) * (r - 0.6)
        ray = length * r * exp(1j * bearing)
        yield Cloth(ray, 0.04 * ray, r * (1 - 0.25 * k), 3, 12 - k, hem=True, sheer=1.25)


def _sprig(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Leaves that alternate up a stem, and dwindle."""
    bend = dice("bend", 0.1, 0.25)
    for k, (up, side, size) in enumerate(
        ((0.14, 1, 0.6), (0.4, -1, 0.56), (0.7, 1, 0.46), (0.88, -1, 0.38), (1, 0, 0.42))
    ):
        joint = bend * up**2 - 1.05j * up
        aim = exp(1j * (side * dice(f"aim.{k}", 0.9, 1.0) + 1.6 * bend * up - pi / 2))
        stem = (0, -0.55j * up, joint, joint + 0.09 * aim)
        for tier in (1, 0.62):
            leaf = _stemmed(s, r, stem, size * tier, 0.95, 5)
            yield leaf._replace(slack=0.7 * leaf.slack, dye=leaf.dye * tier, stretch=1.15)


def _whirl(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Two fans that whirl about one heart."""
    for arm in (1, -1):
        for k in range(3):
            out = r * (1 - 0.25 * k) * (0.45 + 0.55 * sin(pi * s**0.8) ** 0.8)
            bearing = dice("curl", 1.2, 1.6) * (out - 1) + (s - 0.5) * (
                dice("open", 1.4, 1.7) + 1.5 * (1 - r) ** 2
            )
            ray = arm * out * exp(1j * (bearing + dice("aim", 1.3, 1.7)))
            yield Cloth(ray, 0.04 * ray, r * (1 - 0.24 * k), 3, 9 - k, hem=True, sheer=1.2)


def _veils(s: Floats, r: Floats, pace: Any, breadth: Floats, dice: Dice) -> Iterator[Cloth]:
    """Two veils of long threads, that weave about the path which this `pace` would follow."""
    spine = (pace.cumsum(axis=1) - pace[:, :1]) / r.size
    for k in range(2):
        swell = (1 - 0.25 * k) * (0.7 + 0.3 * cos(9 * r + dice.angle("phase") + 3 * k))
        across = 1j * pace / abs(pace) * (breadth + 0.00015) * swell
        lane = 2 * s - 1 + (k - 0.5) * sin(10 * r - 5)
        yield Cloth(spine + lane * across, 0.14 * across, (0.3 + 0.7 * s, 0.7 * s)[k], 7, 2.5, stretch=1.15)


def _stemmed(s: Floats, r: Floats, stem: Sequence[complex], size: float, spread: float, swings: int) -> Cloth:
    """A fan whose threads run on together as its stem, which is a cubic Bezier curve."""
    up, out = np.minimum(r / 0.4, 1), np.maximum(r - 0.4, 0) / 0.6
    spine = sum(point * comb(3, n) * up**n * (1 - up) ** (3 - n) for n, point in enumerate(stem))
    aim = (stem[3] - stem[2]) / abs(stem[3] - stem[2])
    ray = size * out * aim * exp(1j * (s - 0.5) * spread * np.tanh(2.2 * out)) * (0.85 + 0.15 * sin(pi * s))
    return Cloth(spine + ray + 0.008j * aim * (s - 0.5), 0.06 * ray, out, 5, swings, hem=True)


def _peony(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """A flower on its stem, seen from the side."""
    head = dice("nod", 0.05, 0.15) - 0.85j
    aim = exp(1j * (dice("aim", 0.25, 0.5) - pi / 2))
    for tier in range(4):
        stem = (0, -0.12 - 0.4j, head - 0.3 * aim, head)
        cloth = _stemmed(s, r, stem, 0.78 - 0.16 * tier, 2 + 0.75 * tier, 9)
        yield cloth._replace(dye=cloth.dye * (1 - 0.18 * tier), sheer=1.2)


def _plume(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Veils that rise from one point, like smoke."""
    for k, side in enumerate((0, 1, -1)):
        height = (1.4 - 0.25 * k) * r
        spine = 0.2 * sin(dice("waver", 3, 4.5) * height + dice.angle("phase")) * height**0.6 - 1j * height
        spread = r**1.6 + 0.003
        across = (2 * s - 1) * 0.34 * exp(0.6j * side) - 0.2j * sin(pi * s) + 0.18 * side
        yield Cloth(spine + spread * across, 0.06j * spread, r * (1 - 0.2 * k), 4, 3.4, hem=True)


def _scroll(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """An S, each end of which curls in."""
    way = 2 * r - 1
    heading = exp(1j * (dice("curl", 7, 8.5) * way**2 - 1.2 * way**3 + dice("aim", 0.5, 0.9)))
    pace = heading * (1.05 - 0.6 * way**2) * (1 + dice("greater", 0.1, 0.35) * way)
    yield from _veils(s, r, pace, 0.075 * sin(pi * r) ** 1.7, dice)


def _breaker(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Tiers that climb together, and curl over like a wave."""
    for k in range(3):
        curl = (dice("curl", 4.2, 4.9) - 0.3 * k) * (0.2 + 0.8 * s)
        heading = exp(1j * (curl * r**1.9 + dice("aim", -2.3, -2.0) + 0.35 * s))
        pace = heading * (1.4 - 0.3 * k) * (1 - 0.5 * r**2 * s) * (0.8 + 0.2 * sin(pi * s))
        rest = (pace.cumsum(axis=1) - pace[:, :1]) / r.size
        yield Cloth(rest, 0.028 * heading * r**2, r**1.3 * (1 - 0.25 * k), 3, 10 - k, hem=True, sheer=1.2)


def _gown(s: Floats, r: Floats, dice: Dice) -> Iterator[Cloth]:
    """Tiers that hang from one point, and are flung aside."""
    for k in range(4):
        fall = r * (1 - 0.17 * k) * (0.7 + 0.3 * sin(pi * s ** (0.6 + 0.6 * (k % 2))))
        spine = dice("sway", 0.16, 0.24) * sin(dice("waver", 4, 6) * fall) + 1.4j * fall
        flare = 0.03 * fall + fall**1.9
        across = (2 * s - 1) * 0.72 - 0.25j * (2 * s - 1) ** 2 + dice("fling", 0, 0.3)
        yield Cloth(
            spine + flare * across, 0.04j * flare, r * (1 - 0.17 * k), 3, 9 - k / 2, hem=True, sheer=1.25
        )


DRAPES: dict[str, Callable[[Floats, Floats, Dice], Iterator[Cloth]]] = {
    drape.__name__[1:]: drape
    for drape in (
        _chestnut,
        _fountain,
        _collar,
        _shell,
        _rose,
        _feather,
        _ginkgo,
        _bells,
        _wing,
        _sprig,
        _whirl,
        _peony,
        _plume,
        _scroll,
        _breaker,
        _gown,
    )
}
