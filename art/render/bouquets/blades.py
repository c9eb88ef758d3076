"""Petals, leaves and stalks: surfaces swept along curves in space. Curves are (curves, points, 3)."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...params import Params, param
from ..colour import from_oklab
from .daylight import Sheets, unit

Array = NDArray[Any]
Chance = Callable[[str], Array]
"""A named number in [0, 1) for each curve, shaped (curves, 1, 1)."""
_PITCH = 0.0026, 0.0045
"""Canvas units between a blade's points, across and along."""
_MOST_POINTS = 150_000


class Cut(Params):
    width: float = param("Its width.", 0.005, 2, "shares of its length")
    point: float = param("0 is a round end, and 1 a pointed one.", 0, 1)
    cup: float = param("How far each side curls inward; below 0, outward.", -3, 3, "radians")
    ruffle: float = param("How much it is pleated and frilled.", 0, 3)


class Swept(NamedTuple):
    points: Array
    grain: Array
    along: Array
    """From 0 at the foot to 1 at the end."""
    across: Array
    """From -1 to 1."""
    rim: Array
    """From 0 inside to 1 at the edge."""
    lip: Array
    """1 on the very edge, and 0 within."""

    def dyed(self, colours: Array, thin: float, gloss: float) -> Sheets:
        """In OKLab colours. The very edge is paler, as a cut edge catches the light."""
        colours = colours + self.lip[..., None] * 0.3 * ((1, 0, 0) - colours)
        return Sheets(self.points, from_oklab(colours), self.grain, thin, gloss)


def lengths_of(curves: Array) -> Array:
    return np.linalg.norm(np.diff(curves, axis=1), axis=2).sum(axis=1)


def at(curves: Array, shares: Array) -> Array:
    """The smooth curve that each row of points guides, at (curves, rows, columns) shares of the way."""
    last = curves.shape[1] - 1
    edged = np.concatenate(
        [2 * curves[:, :1] - curves[:, 1:2], curves, 2 * curves[:, -1:] - curves[:, -2:-1]], 1
    )
    place = shares.clip(0, 1) * last
    before = np.minimum(place.astype(int), last - 1)
    t, first = (
        (place - before).astype(np.float32)[..., None],
        before + np.arange(len(curves))[:, None, None] * (last + 3),
    )
    a, b, c, d = (edged.reshape(-1, curves.shape[2]).astype(np.float32)[first + step] for step in range(4))
    return ((a + 4 * b + c) + t * (3 * (c - a) + t * (3 * (a - 2 * b + c) + t * (d - a + 3 * (b - c))))) / 6


def frames(curves: Array, sideways: Array) -> tuple[Array, Array]:
    """Two directions across each curve, which start out `sideways` and twist as little as they can."""
    ahead = unit(np.gradient(curves, axis=1))
    side = np.empty_like(curves)
    for row in range(curves.shape[1]):
        sideways = unit(sideways - ahead[:, row] * (sideways * ahead[:, row]).sum(axis=1, keepdims=True))
        side[:, row] = sideways
    return side, np.cross(ahead, side)


def blades(
    ribs: Array, sideways: Array, cut: Cut, chance: Chance, size: float, roll: float = 0, foot: float = 0.2
) -> Swept:
    """A blade on each rib. `size` is their usual length, which decides how finely they are made.

    `foot` is the share of its width that a blade has where it begins.
    """
    length = lengths_of(ribs)[:, None, None]
    counts = np.array([cut.width * size, size]) / _PITCH
    columns, rows = (counts * min((_MOST_POINTS / len(ribs) / (counts.prod() + 1)) ** 0.5, 1)).astype(int)
    even = np.linspace(-1, 1, max(int(1.25 * columns), 11) | 1)
    u = np.sin(np.pi / 2 * even * (0.55 + 0.45 * even**2))

    def waves(name: str, count: float) -> Array:
        each = (
            (count * 1.7**octave * (0.8 + 0.4 * chance(f"{name}{octave}")), octave) for octave in range(3)
        )
        return np.asarray(sum(np.sin(k * u + 7 * chance(f"{name}.{n}")) / 1.9**n for k, n in each))

    crown = min(0.2 + 0.35 * cut.width + 0.2 * cut.point, 0.62)
    reach = 1 - crown * (
        1 - cut.point * np.arccos(np.abs(u)) * 2 / np.pi - (1 - cut.point) * np.sqrt(1 - u * u)
    )
    reach = reach * (1 - 0.012 * cut.ruffle * (2 + waves("frill", 3 + 8 * cut.width)) * (1 - u**4))
    v = np.append(np.linspace(0, 1 - min(0.0012 / size, 0.02), max(int(0.8 * rows), 16)), 1)[:, None]
    along = v * reach.clip(0)
    swell = np.sin(np.pi / 2 * np.minimum(along / (1 - crown), 1)) ** 1.2
    closing = 1 - 0.55 * cut.point * ((along - 1 + crown) / crown).clip(0) ** 2
    half = cut.width / 2 * length * (0.9 + 0.2 * chance("width"))
    out = u * (foot + (1 - foot) * swell) * closing
    bend = cut.cup * (0.8 + 0.4 * chance("cup")) * (1.25 - 0.6 * along) + 1e-4
    pleats = 0.075 * waves("wave", 1.5 + 3.5 * cut.width) * along**3.5
    pleats += 0.007 * waves("pleat", 5 + 16 * cut.width) * along**1.5
    pleats += 0.06 * out**2 * np.sin(11 * along + 7 * chance("flutter") + 1.5 * u)
    keel = 0.09 * cut.point * np.sqrt(out * out + 0.002) + 0.012 * cut.point * np.cos(9 * u) * swell * closing
    flat, raised = np.sin(bend * out) / bend, (1 - np.cos(bend * out)) / bend
    relief = cut.ruffle * pleats + keel
    x, y = flat - relief * np.sin(bend * out), raised + relief * np.cos(bend * out)
    turn = roll + (chance("twist") - 0.5) * 0.35 * along / (0.4 + 2 * cut.width)
    x, y = half * (x * np.cos(turn) - y * np.sin(turn)), half * (y * np.cos(turn) + x * np.sin(turn))
    rib, side, up = np.split(at(np.concatenate([ribs, *frames(ribs, sideways)], axis=2), along), 3, axis=-1)
    grain = np.stack(
        np.broadcast_arrays(u * cut.width * size / 2 + chance("grain"), along * size + chance("run")), -1
    )
    rim = np.maximum(v**4, np.abs(u) ** 4 * swell)
    return Swept(
        rib + side * x[..., None] + up * y[..., None],
        grain,
        along,
        u,
        rim,
        np.maximum(v == 1, np.abs(even) == 1),
    )


def tubes(curves: Array, shares: Array, radii: Array, sides: int) -> Swept:
    """Rings of these radii, (curves, rings), at these shares of the way along each curve."""
    along = np.broadcast_to(shares, radii.shape)[..., None]
    sideways = np.broadcast_to((0.03, 0.05, 1), (len(curves), 3))
    middle, side, up = np.split(
        at(np.concatenate([curves, *frames(curves, sideways)], axis=2), along), 3, axis=-1
    )
    turns = np.linspace(0, 2 * np.pi, sides + 1)
    points = middle + radii[..., None, None] * (side * np.cos(turns)[:, None] + up * np.sin(turns)[:, None])
    across = turns * radii.mean(axis=1)[:, None, None] + np.arange(len(curves))[:, None, None] % 19 / 19
    grain = np.stack(np.broadcast_arrays(across, along * lengths_of(curves)[:, None, None]), axis=-1)
    return Swept(points, grain, along, *np.zeros((3, 1)))
