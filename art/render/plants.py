"""What grows along a stem: leaves, fronds, berries and flowers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..seeds import uniform
from .burin import HAIR, LIGHT, Burin, Form, Places

PlantName = Literal[
    "fern", "willow", "laurel", "ginkgo", "tendril", "berry", "blossom", "aster", "dahlia", "peony", "anemone"
]
_GOLDEN_ANGLE = 2.399963
_RISE = 1e-7
"""The height between one part of a plant and the next."""


@dataclass(frozen=True)
class Sprig:
    stem: Places
    """Evenly spaced, from root to tip."""
    size: float
    """The length of a leaf."""
    head: float
    """The radius that a flower has room for."""
    ink: int
    green: int
    """The ink of its stem, and of its leaves if it flowers."""
    gold: int
    tone: float
    height: float
    crown: float
    """The height of its flower."""
    seed: str
    shadow: Callable[[Places], Any]
    """From 0 to 1."""

    @property
    def length(self) -> float:
        return float(np.abs(np.diff(self.stem)).sum())

    def tone_at(self, places: Places) -> Any:
        """Tips catch the light, and roots lie in shade."""
        sunlit = self.tone + 0.1 - 0.24 * np.tanh(np.abs(places - self.stem[-1]) / self.size / 3)
        return sunlit * (1 - 0.58 * self.shadow(places))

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
        pieces = np.lib.stride_tricks.sliding_window_view(self.stem, 5)[::4]
        width = self.size * girth * np.linspace(1, 0.4, len(pieces))
        burin.stroke(pieces, width + 2 * HAIR, self.green, 0.12, self.height)
        burin.stroke(pieces, width, self.green, self.tone_at(pieces[:, 2]) + 0.1, self.height)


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
    burin.blades(at, axis, bend, form, sprig.ink, tone, sprig.height + _RISE * np.arange(1, count + 1))


def _fern(burin: Burin, sprig: Sprig) -> None:
    at, heading, side, back = sprig.nodes(0.135)
    reach = sprig.size * (0.08 + 0.95 * np.tanh(back * sprig.length / sprig.size / 2.4))
    axis = (heading * np.exp(1j * side * (0.85 + 0.5 * back**0.5)) * reach)[:, None]
    t, bow = np.linspace(0.06, 1, 11), -0.22j * side[:, None]
    rib, tone = at[:, None] + axis * (t + bow * t * t), sprig.tone_at(at)[:, None] + 0.2 * t - 0.03
    lobe = axis * (1 + 2 * bow * t) * 0.125 * (1.04 - t * t)
    width = reach[:, None] * 0.068 * (1.15 - 0.8 * t * t)
    lobes = np.stack([np.stack([rib, rib + lobe * np.exp(1j * turn)], axis=-1) for turn in (1, -1)])
    burin.stroke(lobes, width + 4 * HAIR, sprig.ink, 0.25 * tone, sprig.height)
    burin.stroke(lobes, width, sprig.ink, tone + np.array([0.04, -0.04])[:, None, None], sprig.height)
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
            burin.stroke(lines, 0.018 * sprig.size + wider, sprig.ink, tone, sprig.height)
        burin.dot(coils[:, -1], 0.035 * sprig.size + wider / 2, sprig.ink, tone, sprig.height)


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
    radius, height = 0.125 * sprig.size * ripe, sprig.height + _RISE * np.arange(1, len(at) + 1)
    burin.dot(at, radius + HAIR, sprig.ink, 0.18, height)
    for shift, share, tone in ((0, 1, 0.36), (0.14, 0.84, 0.46), (0.3, 0.56, 0.55), (0.5, 0.19, 0.93)):
        burin.dot(at + shift * radius * LIGHT, share * radius, sprig.ink, tone + 0.15 * (1 - ripe), height)


def _blossom(burin: Burin, sprig: Sprig) -> None:
    at, ripe = _twigs(burin, sprig, 0.3, 9)
    turns = np.exp(2j * np.pi * (np.arange(5) / 5 + sprig.lots("turn", len(at))[:, None]))
    radius = (0.29 * sprig.size * ripe)[:, None]
    height = sprig.height + _RISE * np.arange(1, len(at) + 1)[:, None]
    tone = (0.4 + 0.5 * ripe)[:, None]
    burin.blades(at[:, None], radius * turns, 0, Form(0.36, 1.7, 0.6, False), sprig.ink, tone, height)
    burin.dot(at[:, None] + 0.17 * radius * turns, 0.07 * radius, sprig.ink, 0.25, height)
    burin.dot(at[:, None], 0.12 * radius, sprig.gold, 0.6, height)


def _flower(form: Form, petals: int, inner: float, eye: float, burin: Burin, sprig: Sprig) -> None:
    """Petals wind inward at the golden angle and shorten to `inner`, round an eye of radius `eye`."""
    at, heading, side, back = sprig.nodes(0.6, 0.7 * sprig.head / sprig.size)
    sprig.stalk(burin, 0.055)
    axis = heading * np.exp(0.75j * side) * sprig.size * 1.15
    burin.blades(
        at,
        axis,
        0.12 * side,
        Form(0.2, 0.85, 1, True),
        sprig.green,
        sprig.tone_at(at),
        sprig.height + _RISE * (1 + back),
    )

    facing = np.exp(1j * np.angle(sprig.stem[-1] - sprig.stem[-2]))
    tilt = 0.13 + 0.1 * sprig.lots("tilt", 1)[0]

    def seen(offsets: Any) -> Places:
        """Foreshortened, as the head nods the way it grew."""
        return sprig.head * facing * (offsets - tilt * np.real(offsets))

    number = np.arange(petals)
    inward, way = number / petals, np.exp(1j * _GOLDEN_ANGLE * number)
    reach = (1 + (inner - 1) * inward**1.35) * (1 + 0.04 * sprig.lots("petal", petals))
    middle = sprig.stem[-1] + seen(0.5 * tilt)
    base = sprig.stem[-1] + seen(0.5 * tilt * inward + way * reach * (0.5 * eye if eye else 0.12))
    tone = 0.5 * sprig.tone + (0.52 - 0.27 * inward if inner < 0.5 else 0.25 + 0.2 * inward)
    tone += 0.05 * sprig.lots("tone", petals) + 0.06 * (way * facing * LIGHT.conjugate()).real
    axis, bend = seen(way * reach * 0.88), 0.09 * sprig.lots("curl", petals)
    burin.dot(sprig.stem[-1], 0.3 * sprig.head, sprig.ink, 0.2, sprig.crown)
    burin.blades(base, axis, bend, form, sprig.ink, tone, sprig.crown + _RISE * number)
    if eye:
        top, out = sprig.crown + _RISE * petals, np.sqrt((np.arange(110) + 0.5) / 110)
        seeds = eye * out * np.exp(1j * _GOLDEN_ANGLE * np.arange(110))
        burin.dot(middle + seen(seeds), 0.16 * eye * sprig.head, 0, 0.15, top)
        burin.dot(
            middle + seen(seeds),
            eye * sprig.head * (0.035 + 0.04 * out),
            sprig.gold,
            0.25 + 0.45 * out**2,
            top,
        )


PLANTS: dict[PlantName, Callable[[Burin, Sprig], None]] = {
    "fern": _fern,
    "willow": partial(_leafy, Form(0.095, 0.85, 1, True), 0.27, 0.5, 1.4),
    "laurel": partial(_leafy, Form(0.22, 0.85, 1, True), 0.36, 0.8, 1.1),
    "ginkgo": partial(_leafy, Form(0.4, 2.2, 0.7, False, 0.03), 0.3, 1.0, 0.75),
    "tendril": _tendril,
    "berry": _berry,
    "blossom": _blossom,
    "aster": partial(_flower, Form(0.085, 1.3, 0.65, False), 55, 0.75, 0.24),
    "dahlia": partial(_flower, Form(0.17, 1.5, 0.9, False), 76, 0.1, 0),
    "peony": partial(_flower, Form(0.34, 2.1, 0.6, False, 0.035), 42, 0.2, 0.11),
    "anemone": partial(_flower, Form(0.37, 1.8, 0.6, False, 0.025), 13, 0.72, 0.22),
}
FLOWERS = ("aster", "dahlia", "peony", "anemone")
SPRAYS = ("berry", "blossom")
