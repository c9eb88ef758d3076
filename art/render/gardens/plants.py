"""What grows along a stem: leaves, fronds, berries and sprays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...seeds import uniform
from ..burin import GOLD, HAIR, LIGHT, Burin, Form, Places

RISE = 1e-7
"""The height between one part of a plant and the next."""
LAUREL = Form(0.22, 0.85, 1, True)


@dataclass(frozen=True)
class Sprig:
    stem: Places
    """Evenly spaced, from root to tip."""
    size: float
    """The length of a leaf."""
    ink: int
    green: int
    """The ink of its stem, and of its leaves if it flowers."""
    tone: float
    """Of its greenery."""
    height: float
    seed: str

    @property
    def length(self) -> float:
        return float(np.abs(np.diff(self.stem)).sum())

    @property
    def facing(self) -> complex:
        return complex(np.exp(1j * np.angle(self.stem[-1] - self.stem[-2])))

    def tone_at(self, places: Places) -> Any:
        """Tips catch the light, and roots lie in shade."""
        return self.tone + 0.08 - 0.2 * np.tanh(np.abs(places - self.stem[-1]) / self.size / 4)

    def lots(self, name: str, count: int) -> NDArray[np.float64]:
        """From -1 to 1."""
        return 2 * uniform(self.seed, f"plants.{name}", np.arange(count)) - 1

    def nodes(self, apart: float, first: float = 0) -> tuple[Places, Places, Any, Any]:
        """From the tip back: the place, heading, side and share of the stem's length of each node."""
        back = np.arange(first * self.size, self.length, apart * self.size) / self.length
        along = np.linspace(0, 1, len(self.stem))
        heading = np.interp(1 - back, along, np.gradient(self.stem))
        side = 1 - 2 * (np.arange(len(back)) % 2)
        return np.interp(1 - back, along, self.stem), np.exp(1j * np.angle(heading)), side, back

    def stalk(self, burin: Burin, girth: float) -> None:
        pieces = np.lib.stride_tricks.sliding_window_view(self.stem, 3)[::2]
        # Its root thins and dips under its neighbours, so that it has no blunt end.
        along = np.linspace(0, 1, len(pieces))
        width, height = (
            self.size * girth * np.interp(along, (0, 0.3, 1), (0.15, 1, 0.4)),
            self.height * (along > 0.15),
        )
        height = np.maximum(height, self.height - 7)
        burin.stroke(pieces, width + 2 * HAIR, self.green, 0.12, height - RISE)
        burin.stroke(pieces, width, self.green, self.tone_at(pieces[:, 1]) + 0.1, height)


def _leafy(form: Form, apart: float, spread: float, scale: float, burin: Burin, sprig: Sprig) -> None:
    at, heading, side, _ = sprig.nodes(apart)
    count = len(at)
    side[:1] = 0
    grown = 0.55 + 0.45 * np.minimum(np.arange(count) / 7, 1)
    turn = side * spread * (1 + 0.3 * sprig.lots("turn", count))
    axis = heading * np.exp(1j * turn) * sprig.size * scale * grown * (1 + 0.14 * sprig.lots("size", count))
    bend = -0.1 * side + 0.16 * sprig.lots("bend", count)
    tone = sprig.tone_at(at) + 0.05 * sprig.lots("tone", count)
    sprig.stalk(burin, 0.04)
    burin.blades(at, axis, bend, form, sprig.ink, tone, sprig.height + RISE * np.arange(1, count + 1))


def _fern(burin: Burin, sprig: Sprig) -> None:
    at, heading, side, back = sprig.nodes(0.135)
    reach = sprig.size * (0.08 + 0.95 * np.tanh(back * sprig.length / sprig.size / 2.4))
    axis = (heading * np.exp(1j * side * (0.85 + 0.5 * back**0.5)) * reach)[:, None]
    t, bow = np.linspace(0.06, 1, 11), -0.22j * side[:, None]
    rib, tone = at[:, None] + axis * (t + bow * t * t), sprig.tone_at(at)[:, None] + 0.2 * t - 0.03
    lobe = axis * (1 + 2 * bow * t) * 0.125 * (1.04 - t * t)
    width = reach[:, None] * 0.058
    ends = rib[:, None] + lobe[:, None] * np.exp([[1j], [-1j]])
    roots = np.broadcast_to(rib[:, None], ends.shape)
    lobes = np.stack([roots, ends, roots], axis=-1).reshape(len(at), 2, 3 * len(t))
    # One stroke zigzags out to every lobe of a leaflet, which costs far less than a stroke for each.
    burin.stroke(lobes, width + 3 * HAIR, sprig.ink, 0.35 * tone[:, :1], sprig.height)
    burin.stroke(lobes, width, sprig.ink, tone[:, 5:6] + np.array([0.04, -0.04]), sprig.height)
    burin.stroke(np.c_[at, rib[:, ::2]], HAIR * 1.2, sprig.ink, tone[:, -1] + 0.12, sprig.height)
    sprig.stalk(burin, 0.04)


def _tendril(burin: Burin, sprig: Sprig) -> None:
    at, heading, side, _ = (part[:4] for part in sprig.nodes(0.75))
    t = np.linspace(0, 1, 49)
    winding = np.exp(1j * side[:, None] * (1.6 * t + 9 * t**3.5))
    reach = sprig.size * (1.7 + 0.5 * sprig.lots("coil", len(at))) / (1 + 0.3 * np.arange(len(at)))
    coils = at[:, None] + (heading * reach)[:, None] * (np.cumsum(winding, axis=1) - 1) / len(t)
    for wider, tone in ((2 * HAIR, 0.15), (0, 0.6)):
        for lines in (sprig.stem, coils[:, ::2]):
            burin.stroke(lines, 0.024 * sprig.size + wider, GOLD, tone, sprig.height)
        burin.dot(coils[:, -1], 0.035 * sprig.size + wider / 2, GOLD, tone, sprig.height)


def _twigs(burin: Burin, sprig: Sprig, apart: float, most: int) -> tuple[Places, Any]:
    """A spray of short stalks. Returns their ends, and how ripe each is."""
    at, heading, side, _ = (part[:most] for part in sprig.nodes(apart))
    ripe = 0.45 + 0.55 * np.minimum(np.arange(len(at)) / 7, 1)
    axis = heading * sprig.size * 0.45 * ripe * (1 + 0.4 * sprig.lots("twig", len(at)))
    t = np.linspace(0, 1, 4)
    twigs = at[:, None] + axis[:, None] * t * np.exp(1j * side[:, None] * (0.4 + 0.55 * t))
    sprig.stalk(burin, 0.03)
    burin.stroke(twigs, sprig.size * 0.016, sprig.green, sprig.tone + 0.1, sprig.height)
    return twigs[:, -1], ripe


def _berry(burin: Burin, sprig: Sprig) -> None:
    at, ripe = _twigs(burin, sprig, 0.13, 19)
    radius, height = 0.125 * sprig.size * ripe, sprig.height + RISE * np.arange(1, len(at) + 1)
    burin.dot(at, radius + HAIR, sprig.ink, 0.18, height)
    for shift, share, tone in ((0, 1, 0.36), (0.14, 0.84, 0.46), (0.3, 0.56, 0.55), (0.5, 0.19, 0.93)):
        burin.dot(at + shift * radius * LIGHT, share * radius, sprig.ink, tone + 0.15 * (1 - ripe), height)


def _blossom(burin: Burin, sprig: Sprig) -> None:
    at, ripe = _twigs(burin, sprig, 0.3, 9)
    turns = np.exp(2j * np.pi * (np.arange(5) / 5 + sprig.lots("turn", len(at))[:, None]))
    radius = (0.29 * sprig.size * ripe)[:, None]
    height = sprig.height + RISE * np.arange(1, len(at) + 1)[:, None]
    tone = (0.4 + 0.5 * ripe)[:, None]
    burin.blades(at[:, None], radius * turns, 0, Form(0.36, 1.7, 0.6, False), sprig.ink, tone, height)
    burin.dot(at[:, None] + 0.17 * radius * turns, 0.07 * radius, sprig.ink, 0.25, height)
    burin.dot(at[:, None], 0.12 * radius, GOLD, 0.6, height)


def _bell(burin: Burin, sprig: Sprig) -> None:
    at, ripe = _twigs(burin, sprig, 0.3, 9)
    hang = 1j * np.exp(0.45j * sprig.lots("swing", len(at)))[:, None] * 0.52 * sprig.size * ripe[:, None]
    height, turns = sprig.height + RISE * np.arange(1, 3 * len(at) + 1).reshape(-1, 3), np.array([1, -1, 0])
    petal, tone = Form(0.23, 1.1, 0.8, False), np.array([0.56, 0.62, 0.74])
    burin.blades(at[:, None], hang * np.exp(0.2j * turns), 0.26 * turns, petal, sprig.ink, tone, height)


Plant = Callable[[Burin, Sprig], None]
LEAVES: dict[str, Plant] = {
    "fern": _fern,
    "willow": partial(_leafy, Form(0.095, 0.85, 1, True), 0.27, 0.5, 1.4),
    "laurel": partial(_leafy, LAUREL, 0.4, 0.8, 1.1),
    "oak": partial(_leafy, Form(0.3, 1, 0.8, True, lobes=5), 0.62, 0.7, 1.6),
    "myrtle": partial(_leafy, Form(0.33, 1.05, 0.7, True), 0.26, 1.0, 0.62),
}
SPRAYS: dict[str, Plant] = {
    "tendril": _tendril,
    "berry": _berry,
    "blossom": _blossom,
    "bell": _bell,
}
