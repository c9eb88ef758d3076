"""A creature as a medusa: its head is a ribbed bell, and its four arms trail from under it.

Points are complex numbers in bell radii. The real part runs back from the apex, and the imaginary across.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...seeds import uniform
from .medusae import Bell, Form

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


@dataclass(frozen=True)
class Medusa:
    seed: str
    id: int
    arms: list[int]
    sight: NDArray[Any]
    """The three ranges, from 0 to 1."""
    hunted: bool
    courting: bool
    form: Form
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
    def _bell_form(self) -> Bell:
        """Each is seen from its own angle."""
        return self.form.bell._replace(tilt=self.form.bell.tilt + 0.3 * float(self._luck("tilt")) - 0.1)

    def _samples(self, most: float) -> NDArray[Any]:
        """From 0 to 1, more coarsely on a small body."""
        return np.linspace(0, 1, 5 + int(most * min(self.ribs / 1000, 1.4) ** 0.6))

    def _shell(self, down: Any, round_: Any, scale: float = 1) -> Any:
        """The bell, from apex to margin and in radians from the near side; or a smaller one inside it."""
        bell = self._bell_form
        height = bell.height * (1 - 0.15 * np.sin(self.beat))
        sweep, skirt = bell.sweep, bell.skirt + 0.1 * np.sin(self.beat)
        scallop = bell.scallop * (np.abs(np.sin(bell.lobes * round_ / 2)) ** 0.7 - 0.5)
        billow = np.sin(3 * round_ + self.beat) + 0.6 * np.sin(5 * round_ + self.id)
        radius = np.sin(sweep * down) ** bell.peak + skirt * down**7
        radius = radius * (1 + 0.4 * scallop * down**3 + 0.025 * billow * down**4) / (1.03 + 0.7 * skirt)
        back = height * (1 - (1 + (1 - np.cos(sweep * down)) / (np.cos(sweep) - 1)) * scale**1.5)
        back = back + (scallop + 0.035 * billow) * down**8
        across = scale * radius * (1j * np.sin(round_) + np.sin(bell.tilt) * np.cos(round_))
        return 0.35 * bell.tilt + back * np.cos(bell.tilt) + across

    def _bell(self) -> Iterator[Lines]:
        bell, down, rib = self.form.bell, self._samples(44), np.arange(self.ribs)[:, None]
        round_ = _TURN * (rib + 0.12 * self._luck("rib", rib)) / self.ribs
        near = 1 + (0.62 - 0.7 * bell.tilt) * np.tanh(4 * np.cos(round_) + 0.5) * np.tanh(3 * down)
        lit = 1 + 0.45 * np.sin(round_) * np.tanh(3 * down)
        # Each lobe has a stripe that parts toward the margin, like the points of a compass.
        across = np.abs(np.cos(bell.lobes * round_ / 2))
        stripe = bell.stripes * np.exp(-(((across - 0.62 * down**2) / 0.27) ** 4)) * np.tanh(6 * down**2)
        zones = 0.2 + 1.2 * np.exp(-np.square(down / 0.5)) + 1.3 * down**9
        opacity = 0.7 * near * lit * (zones + 2.4 * stripe * near**2)
        yield Lines(
            self._shell(down, round_), HEAD, 0.05 + 2 * down**0.8, opacity, 0.6 * down**8 + 0.55 * stripe
        )
        rim, hems = _TURN * self._samples(900), np.linspace(0, 1, 2 + self.ribs // 130)[:, None]
        yield Lines(
            self._shell(1 - 0.12 * hems**1.7, rim),
            HEAD,
            0.7 + 2.5 * (hems == 0),
            1.5 + 0.9 * np.cos(rim),
            0.9,
        )
        if bell.canals:
            yield from self._canals()
        if bell.spots:
            yield from self._spots()

    def _canals(self) -> Iterator[Lines]:
        """They run out from the stomach, and fork three times on the way."""
        down, twig = 0.1 + 0.9 * self._samples(80), np.arange(128)[:, None]
        round_ = (
            _TURN * (twig // 8) / 16
            + 0.028 * np.sin(13 * down + 2 * (twig // 8))
            + 0.008 * np.sin(37 * down + twig // 8)
        )
        for fork, start in enumerate((0.3, 0.55, 0.76)):
            side = (twig >> fork & 1) - 0.5
            round_ = round_ + side * _TURN / 32 / 2**fork * np.tanh(7 * (down - start).clip(0)) * (
                twig // 8 % 2
            )
        opacity = self.form.bell.canals * (0.12 + 0.7 * down**2) * (1 + 0.7 * np.cos(round_))
        yield Lines(self._shell(down, round_), HEAD, 1.6 - 0.5 * down, opacity / (2 - twig // 8 % 2), 0.85)

    def _spots(self) -> Iterator[Lines]:
        """Set like the seeds of a sunflower on the side that faces us, each a coil of line."""
        amount = self.form.bell.spots
        spot = np.arange(int(420 / amount))[:, None]
        down, round_ = (
            0.93 * np.sqrt((spot + 0.5) / len(spot)),
            2.39996 * spot + 0.06 * self._luck("spot", spot),
        )
        size = amount * (0.009 + 0.022 * self._luck("spots", spot) ** 2) * (1.35 - down)
        facing = (np.cos(round_) * down + 0.3 * self.form.bell.tilt).clip(0, 0.3) / 0.3
        turns = 2 + int(amount * self.ribs / 260)
        along = np.linspace(0, 1, 9 * turns)
        coil = size * np.minimum(1.2 * along, 1) * np.exp(1j * _TURN * turns * along)
        points = self._shell(np.abs(down + coil.real), round_ + 1.3 * coil.imag / np.tanh(1.8 * down))
        shown = facing[:, 0] > 0
        yield Lines(points[shown], HEAD, (size * self.ribs / turns)[shown], 2 * facing[shown], 0.85)

    def _organs(self) -> Iterator[Lines]:
        """Seen through the bell: rings of muscle, and a girdle of pearls for each range of sight."""
        rim, down = _TURN * self._samples(260), np.linspace(0.03, 0.9, 3 + self.ribs // 11)[:, None]
        glow = (5 * (1 - down) ** 1.6) * (1 + 0.4 * np.cos(rim)) * (1 - 0.85 * self.form.bell.clover)
        yield Lines(self._shell(down, rim, 0.7), self.arms[0], 1.3, glow)
        if self.form.bell.clover:
            turn, band = 2.6 * (2 * self._samples(120) - 1), np.linspace(-1, 1, 2 + self.ribs // 60)[:, None]
            shoe = 0.23 + np.exp(1j * turn) * (
                0.125 + 0.035 * band * np.cos(turn / 1.7) * (1 + 0.2 * np.sin(23 * turn))
            )
            glow = 0.4 + 0.6 * (1 + band) ** 2 + 0.3 * np.sin(23 * turn)
            for leaf in range(4):
                points = self._shell(np.abs(shoe), np.angle(shoe) + leaf * _TURN / 4 + self.id, 0.92)
                yield Lines(points, self.arms[0], 1.5, glow, 0.15)
        for kind, reach in enumerate(self.sight):
            pearls = np.pi * reach * np.linspace(-1, 1, int(reach * self.ribs / 6))
            yield Lines(self._shell(np.array(0.86 - 0.03 * kind), pearls), kind, 0.004, 1.5 + np.cos(pearls))

    def _wave(self, name: str, which: Any, back: Any) -> Any:
        """A turn to either side that travels down the body and grows with distance."""
        pace, phase, lean = (self._luck(name, which, n) for n in range(3))
        ripple = np.sin((1.4 + 1.3 * pace) * back + _TURN * phase - self.beat)
        ripple += 0.3 * np.sin((3.5 + 2 * phase) * back + _TURN * pace - 2 * self.beat)
        return (ripple + 0.6 * (lean - 0.5)) * np.tanh(back / 1.6)

    def _tentacles(self) -> Iterator[Lines]:
        """They hang from the margin in locks, which fray toward their ends."""
        form = self.form.hair
        along, hair = (
            self._samples(20 * form.length + 70 * form.curl),
            np.arange(form.locks + int(self.ribs * form.fullness))[:, None],
        )
        lock, bold = hair % form.locks, hair < form.locks
        within = np.where(bold, 0, self._luck("hair", hair, 0) - 0.5)
        round_ = _TURN * (lock + within * min(0.2 + 2 * form.fullness, 1)) / form.locks
        reach = np.where(bold, 1, 0.25 + 0.75 * self._luck("hair", hair, 1)) * (
            0.55 + 0.45 * self._luck("lock", lock)
        )
        back = form.length * reach * along
        sway = self._wave("locks", lock, back * (1 + 0.12 * within))
        turn = form.wave * sway + np.sin(round_) * (
            form.splay * np.exp(-back / 1.1) - 0.16 * back * np.exp(-back / 1.6)
        )
        turn += within * (0.05 * back - 0.5 * np.exp(-2 * back))
        turn += form.curl * 9 * (self._luck("curl", lock) - 0.5 + 0.5 * np.sin(round_)) * along**8
        steps = np.exp(1j * turn) * back[:, 1:2]
        points = self._shell(np.array(1.0), round_) + np.cumsum(steps, axis=1) - steps[:, :1]
        weight = np.where(bold, form.weight * np.clip(self.ribs / 900, 0.3, 0.8), 0.85) * (
            1 - 0.85 * along**1.5
        )
        opacity = (1 + 0.5 * np.cos(round_)) * np.where(bold, 1.8, 0.75) * np.minimum(6 - 6 * along, 1)
        yield Lines(points, HEAD, weight, opacity, np.where(bold, 0.9 - 0.5 * along, 0.5 - 0.5 * along))
        if form.beads:
            beads = np.s_[: form.locks, : -len(along) // 5 : 3]
            size = 0.011 * (1 - along) ** 2 + 0.003 + 0.014 * (along == 0)
            yield Lines(points[beads].ravel(), REPRODUCE, np.tile(size[beads[1]], form.locks), 2.2, 0.3)

    def _stalk(self, slot: int, along: Any, reach: float) -> tuple[Any, Any, Any]:
        """The midrib of an arm: its points, their headings, and how far back they are."""
        arms, even = self.form.arms, np.linspace(0, 1, 100)
        back = arms.length * reach * (0.7 + 0.3 * self._luck("arm", slot)) * even
        turn = (slot - 1.5) * arms.spread * (2 * np.exp(-back / 0.8) - 0.05) + 0.42 * self._wave(
            "arms", slot, back
        )
        ways = np.exp(1j * turn)
        bell = self._bell_form
        root = 0.35 * bell.tilt + 0.6 * bell.height * np.cos(bell.tilt) + 0.07j * (slot - 1.5)
        return (
            root + np.interp(along, even, np.cumsum(ways) * back[1]),
            np.interp(along, even, ways),
            back[-1] * along,
        )

    def _ruffle(self, slot: int, ink: int, reach: float, breadth: float) -> Iterator[Lines]:
        """A twisting ribbon of silk. Its edges are longer than its midrib, so they fold, and fold again."""
        arms = self.form.arms
        along = self._samples(13 * arms.length * arms.folds * reach)
        out = np.linspace(0.005, 1, 3 + int(self.ribs * arms.breadth * breadth / 9))[:, None] ** 0.8
        stalk, way, back = self._stalk(slot, along, reach)
        width = breadth * arms.breadth * np.tanh(1.7 * back) * (1 - along) ** 0.85
        for side in (0, 1):
            start = _TURN * self._luck("ruffle", slot, side)
            fold = arms.folds * back * (0.7 + 0.3 * along) + 1.6 * np.sin(2.9 * back + start) + start
            frill = 3.7 * fold + 2 * np.sin(1.3 * fold)
            roll = side * np.pi + 1.3 * back + np.sin(1.7 * back + slot) + 1.7 * slot
            roll = roll + 0.85 * out**1.5 * np.sin(fold) + 0.36 * out**4 * np.sin(frill)
            pleat = 0.36 * out**2 * np.cos(fold) + 0.15 * out**5 * np.cos(frill)
            swell = width * (1 + 0.25 * np.sin(2.3 * back + start))
            silk = stalk + way * swell * (out * (1j * np.sin(roll) + 0.6 * np.cos(roll) + 0.25 * out) + pleat)
            opacity = (
                (0.22 + 0.6 * out**3)
                * (1 + 0.4 * np.cos(roll))
                * (1 + 0.6 * out * np.sin(fold + 1))
                * (0.08 + width / width.max())
            )
            yield Lines(silk, ink, 2.3, opacity, 0.3 * out**6)
            yield Lines(silk[-1:], ink, 0.9, (1.5 + np.sin(fold + 1)) * np.tanh(2 * back), 0.75)

    def _frill(self, slot: int) -> Iterator[Lines]:
        """An eat arm: a broad frill that combs the water."""
        yield from self._ruffle(slot, EAT, 1, 1)

    def _brood(self, slot: int) -> Iterator[Lines]:
        """A reproduce arm: a narrower frill, hung with eggs."""
        yield from self._ruffle(slot, REPRODUCE, 0.85, 0.85)
        egg = np.arange(self.ribs // 4)
        along, aside, size = (self._luck(f"eggs.{slot}", egg, n) for n in range(3))
        eggs = self._stalk(slot, 0.1 + 0.8 * along, 0.85)[0] + 0.08j * (np.sin(40 * along) + aside - 0.5) * (
            1 - along
        )
        yield Lines(eggs, REPRODUCE, (0.002 + 0.007 * size**3) * (1.2 - along), 1.8, 0.6 * aside)

    def _sting(self, slot: int) -> Iterator[Lines]:
        """A damage arm: a twisted whip, set with barbs."""
        along, strand = self._samples(220), np.linspace(-1, 1, 2 + self.ribs // 36)[:, None]
        twist = np.sin(15 * along * (1 + along) + slot + 0.7 * strand) * strand
        whip = self._stalk(slot, along, 1.1)[0] + 0.1j * twist * (1 - along)
        yield Lines(whip, DAMAGE, 1.1 - 0.8 * along, 1.1)
        along, barb = np.linspace(0.12, 0.95, self.ribs // 4 + 2)[:, None], np.linspace(0, 1, 4)
        side = (-1) ** np.arange(len(along))[:, None] * np.sin(15 * along * (1 + along) + slot)
        hooks = 0.24 * (1.05 - along) * (1j * side * barb + 0.9 * barb**2)
        yield Lines(self._stalk(slot, along, 1.1)[0] + hooks, DAMAGE, 1.5 - 1.3 * barb, 1.6)

    def _emblem(self) -> Iterator[Lines]:
        """On the bell: an X for the hunted, and a heart for the courting."""
        turn, middle = _TURN * self._samples(30), 0.5 * self.form.bell.height
        if self.hunted:
            yield Lines(middle + 0.08 * np.outer([1 + 1j, 1 - 1j], [-1, 1]), DAMAGE, 4, 4)
        elif self.courting:
            rise = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
            heart = 1j * np.sin(turn) ** 3 - rise / 16
            yield Lines(middle + np.outer(np.linspace(0.02, 0.1, 6), heart), REPRODUCE, 3, 4)
