"""A creature as a medusa: its head is a ribbed bell, and its four arms trail from under it.

Points are complex numbers in bell radii. The real part runs back from the apex, and the imaginary across.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..seeds import uniform

DAMAGE, EAT, REPRODUCE, HEAD = range(4)
"""Inks. Each kind of arm has its own."""
_TURN = 2 * np.pi


class Lines(NamedTuple):
    """A line for each row of `points`, or if they are flat, a dot for each. The rest broadcast to them."""

    points: NDArray[Any]
    ink: int
    weight: Any
    """A line's width in nibs, or a dot's radius in bell radii."""
    opacity: Any
    deep: Any = 0.0
    """How far its colour goes toward the first ink."""


class _Form(NamedTuple):
    """What tells one medusa from another. Each draws its own by lot."""

    height: Any
    sweep: Any
    """How far round a sphere the bell reaches, in radians."""
    peak: Any
    skirt: Any
    tilt: Any
    """How far from below the bell is seen."""
    stripe: Any
    mane: Any
    """Tentacles, for each rib."""
    splay: Any
    sway: Any
    reach: Any
    """Of the arms, as a share of the body's length."""
    breadth: Any
    folds: Any


_RANGES = _Form(
    height=(0.7, 1.4),
    sweep=(1.4, 2.25),
    peak=(0.75, 1.2),
    skirt=(-0.05, 0.26),
    tilt=(0.12, 0.36),
    stripe=(0, 1.1),
    mane=(0.15, 0.9),
    splay=(-0.5, 0),
    sway=(0.12, 0.24),
    reach=(0.78, 1),
    breadth=(0.75, 1.1),
    folds=(45, 95),
)


@dataclass(frozen=True)
class Medusa:
    seed: str
    id: int
    arms: list[int]
    sight: NDArray[Any]
    """The three ranges, from 0 to 1."""
    hunted: bool
    courting: bool
    length: float
    ribs: int
    """How many lines go round the bell. Every other part has lines in proportion."""
    beat: float
    """Its swimming stroke, in radians."""

    def parts(self) -> Iterator[Lines]:
        yield from self._bell()
        yield from self._organs()
        yield from self._tentacles()
        for slot, kind in enumerate(self.arms):
            yield from (self._sting, self._frill, self._brood)[kind](slot)
        yield from self._emblem()

    def _luck(self, name: str, *counters: Any) -> Any:
        return uniform(self.seed, f"bodies.{self.id}.{name}", *counters)

    @cached_property
    def _form(self) -> _Form:
        return _Form(*(low + (high - low) * self._luck("form", n) for n, (low, high) in enumerate(_RANGES)))

    @cached_property
    def _lobes(self) -> int:
        return (8, 12, 16, 16, 24, 32, 48)[int(7 * self._luck("lobes"))]

    def _samples(self, most: int) -> NDArray[Any]:
        """From 0 to 1, more coarsely on a small body."""
        return np.linspace(0, 1, 5 + int(most * min(self.ribs / 1000, 1) ** 0.6))

    def _shell(self, down: Any, round_: Any, scale: float = 1) -> Any:
        """The bell, from apex to margin and in radians from the near side; or a smaller one inside it."""
        sweep, skirt = self._form.sweep, self._form.skirt + 0.05 * np.sin(self.beat)
        scallop = np.abs(np.sin(self._lobes * round_ / 2)) ** 0.7 / np.sqrt(self._lobes)
        billow = np.sin(3 * round_ + self.beat) + 0.6 * np.sin(5 * round_ + self.id)
        radius = np.sin(sweep * down) ** self._form.peak + skirt * down**7
        radius = (
            radius
            * (1 + 0.2 * scallop * down**2 + 0.025 * billow * down**4)
            / (1.05 + 0.7 * skirt * np.sin(sweep) ** 4)
        )
        back = (1 - np.cos(sweep * down)) / (1 - np.cos(sweep)) * self._form.height
        back = (
            self._form.height
            + (back - self._form.height) * scale**1.5
            + (0.45 * scallop + 0.03 * billow) * down**8
        )
        return back + scale * radius * (1j * np.sin(round_) - self._form.tilt * np.cos(round_))

    def _bell(self) -> Iterator[Lines]:
        down, rib = self._samples(40), np.arange(self.ribs)[:, None]
        round_ = _TURN * (rib + 0.3 * self._luck("rib", rib)) / self.ribs
        near = 0.6 + 0.4 * np.tanh(5 * np.cos(round_) + 1)
        lit = 1 + 0.55 * np.sin(round_)
        # Each lobe has a stripe that opens toward the margin.
        across = np.abs(np.sin(self._lobes * round_ / 2))
        stripe = np.exp(-np.square((across - self._form.stripe * down) / 0.3))
        zones = 0.25 + 1.5 * np.exp(-np.square(down / 0.42)) + 2.2 * down**7
        opacity = near * lit * (zones + 2.6 * stripe * np.sin(np.pi * down))
        yield Lines(
            self._shell(down, round_),
            HEAD,
            0.12 + 1.1 * np.sqrt(down),
            opacity,
            0.75 * down**6 + 0.4 * stripe,
        )
        seams = _TURN * np.arange(self._lobes)[:, None] / self._lobes
        yield Lines(
            self._shell(down, seams), HEAD, 0.3 + 3 * down, 1.6 + 1.3 * np.tanh(5 * np.cos(seams)), 0.9
        )
        rim, hems = (
            _TURN * self._samples(900),
            1 - 0.16 * np.linspace(0, 1, 2 + self.ribs // 110)[:, None] ** 1.7,
        )
        yield Lines(self._shell(hems, rim), HEAD, 0.7 + 2.5 * (hems == 1), 1.5 + 0.9 * np.cos(rim), 0.9)
        wart = np.arange(self.ribs**2 // 700)
        down, round_ = 0.1 + 0.75 * self._luck("warts", wart, 0), 3.3 * (self._luck("warts", wart, 1) - 0.5)
        size = (0.0025 + 0.011 * self._luck("warts", wart, 2) ** 6) * (1.25 - down)
        yield Lines(self._shell(down, round_), HEAD, size, 1.6, 0.7)

    def _organs(self) -> Iterator[Lines]:
        """Seen through the bell: rings of muscle, and a girdle of pearls for each range of sight."""
        rim, down = _TURN * self._samples(400), np.linspace(0.03, 0.85, 3 + self.ribs // 14)[:, None]
        yield Lines(self._shell(down, rim, 0.72), REPRODUCE, 1.1, (2 - 2 * down) * (1 + 0.5 * np.cos(rim)))
        for kind, reach in enumerate(self.sight):
            pearls = np.pi * reach * np.linspace(-1, 1, int(reach * self.ribs / 5))
            yield Lines(self._shell(np.array(0.83 - 0.035 * kind), pearls), kind, 0.005, 1.5 + np.cos(pearls))

    def _wave(self, name: str, which: Any, back: Any) -> Any:
        """A sideways sway that travels down the body and grows with distance."""
        pace, phase, lean = (self._luck(name, which, n) for n in range(3))
        ripple = np.sin((1.3 + 1.5 * pace) * back + _TURN * phase - self.beat)
        ripple += 0.14 * np.sin((3.5 + 2 * phase) * back + _TURN * pace - 2 * self.beat)
        return self._form.sway * ripple * np.tanh(back / 1.3) ** 2 + 0.2 * (lean - 0.5) * back * np.tanh(
            back / 3
        )

    def _tentacles(self) -> Iterator[Lines]:
        """They hang from the margin in locks, which fray toward their ends."""
        locks, along = min(self._lobes, 16), self._samples(110)
        hair = np.arange(4 + int(self.ribs * self._form.mane))[:, None]
        lock, within, bold = hair % locks, self._luck("hair", hair, 0) - 0.5, hair < locks
        root = self._shell(np.array(1.0), _TURN * (lock + 0.9 * within) / locks)
        middle = self._shell(np.array(1.0), _TURN * lock / locks)
        reach = np.where(bold, 1, 0.2 + 0.8 * self._luck("hair", hair, 1)) * (
            0.6 + 0.4 * self._luck("lock", lock)
        )
        back = (self.length - self._form.height) * reach * along
        gathered = root.imag + (middle.imag - root.imag) * 0.75 * np.tanh(2 * back)
        across = gathered * (1 + self._form.splay * np.tanh(back / 1.3) ** 2) + self._wave(
            "locks", lock, back * (1 + 0.1 * within)
        )
        across += 0.09 * within * back
        weight = np.where(bold, 3.2, 0.9) * (1 - 0.85 * along**2)
        near = 1 + 0.5 * np.cos(_TURN * lock / locks)
        yield Lines(
            root.real + back + 1j * across,
            HEAD,
            weight,
            near * np.where(bold, 2, 1),
            np.where(bold, 1, 0.65 - 0.6 * along),
        )

    def _stalk(self, slot: int, along: Any, reach: float) -> Any:
        """The midrib of an arm."""
        back = (
            (self.length - self._form.height)
            * self._form.reach
            * reach
            * (0.75 + 0.25 * self._luck("arm", slot))
            * along
        )
        across = (slot - 1.5) * (0.07 + 0.25 * np.tanh(1.1 * back)) + 0.9 * self._wave("arms", slot, back)
        return 0.6 * self._form.height + back + 1j * across

    def _ruffle(self, slot: int, ink: int, reach: float, breadth: float) -> Iterator[Lines]:
        """A ribbon whose edges are longer than its midrib, drawn as gills."""
        along, out = np.linspace(0, 1, int(1.5 * self.ribs * reach) + 8)[:, None], np.linspace(0, 1, 7)
        stalk = self._stalk(slot, along, reach)
        width = breadth * self._form.breadth * np.tanh(0.25 + 7 * along) * (1 - along) ** 0.6
        for side in (0, 1):
            start = _TURN * self._luck("ruffle", slot, side)
            fold = (
                self._form.folds * reach * along * (1 + 0.4 * along) + 2 * np.sin(17 * along + start) + start
            )
            roll = side * np.pi + 1.57 + 0.9 * np.sin(7 * along + slot) + out * 0.75 * np.sin(fold)
            roll = roll + out**3 * 0.3 * np.sin(3.3 * fold)
            pleat = 0.33 * out**2 * np.cos(fold) + 0.11 * out**4 * np.cos(3.3 * fold)
            gills = stalk + width * (out * (1j * np.sin(roll) + 0.45 * np.cos(roll) + 0.4 * out) + pleat)
            yield Lines(
                gills,
                ink,
                1,
                (0.35 + 1.5 * out**2) * (1 + 0.6 * np.sin(fold)),
                0.1 + 0.35 * out**4 + 0.3 * np.sin(fold).clip(0) * out,
            )
            yield Lines(gills[None, :, -1], ink, 1.5, 2.2, 0.6)

    def _frill(self, slot: int) -> Iterator[Lines]:
        """An eat arm: a broad frill that combs the water."""
        yield from self._ruffle(slot, EAT, 0.9, 0.34)

    def _brood(self, slot: int) -> Iterator[Lines]:
        """A reproduce arm: a narrow frill, hung with eggs."""
        yield from self._ruffle(slot, REPRODUCE, 0.75, 0.24)
        egg = np.arange(self.ribs // 2)
        along, aside, size = (self._luck(f"eggs.{slot}", egg, n) for n in range(3))
        eggs = self._stalk(slot, 0.15 + 0.85 * along, 0.95) + 0.1j * (np.sin(40 * along) + aside - 0.5)
        yield Lines(eggs, REPRODUCE, (0.003 + 0.011 * size**3) * (1.2 - along), 2.2, 0.3 * aside)

    def _sting(self, slot: int) -> Iterator[Lines]:
        """A damage arm: a twisted whip, set with barbs."""
        along, strand = self._samples(220), np.linspace(-1, 1, 2 + self.ribs // 36)[:, None]
        twist = np.sin(15 * along * (1 + along) + slot + 0.7 * strand) * strand
        yield Lines(
            self._stalk(slot, along, 1.1) + 0.1j * twist * (1 - along), DAMAGE, 1.1 - 0.8 * along, 1.4
        )
        along, barb = np.linspace(0.12, 0.95, self.ribs // 4 + 2)[:, None], np.linspace(0, 1, 4)
        side = (-1) ** np.arange(len(along))[:, None] * np.sin(15 * along * (1 + along) + slot)
        hooks = 0.24 * (1.05 - along) * (1j * side * barb + 0.9 * barb**2)
        yield Lines(self._stalk(slot, along, 1.1) + hooks, DAMAGE, 1.5 - 1.3 * barb, 1.6)

    def _emblem(self) -> Iterator[Lines]:
        """On the bell: an X for the hunted, and a heart for the courting."""
        turn, middle = _TURN * self._samples(30), 0.35 * self._form.height
        if self.hunted:
            yield Lines(middle + 0.08 * np.outer([1 + 1j, 1 - 1j], [-1, 1]), DAMAGE, 4, 4)
        elif self.courting:
            rise = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
            heart = 1j * np.sin(turn) ** 3 - rise / 16
            yield Lines(middle + np.outer(np.linspace(0.02, 0.1, 6), heart), REPRODUCE, 3, 4)
