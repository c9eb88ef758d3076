"""What all bodies share: a head that points along the spine, and threads that trail down it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ...draw import Amounts, Doubles, Integers, PathBuilder, Places, Reals, uniform
from .bell import Bell
from .shoal import Spine

LINE, FLESH, ACCENT = range(3)
"""Inks."""
TURN = 2 * np.pi
LINE_WIDTH = 0.0005


@dataclass(frozen=True)
class Animal(ABC):
    """Lengths are in its own radii, but widths of lines in canvas units."""

    seed: str
    id: int
    arms: tuple[int, int, int]
    """How many are damage, eat and reproduce arms."""
    sight: Reals
    """Its three ranges, from 0 to 1."""
    tint: float
    hunted: bool
    courting: bool
    radius: float
    spine: Spine
    beat: float
    """Its swimming stroke, in radians."""
    light: int
    """1 if it is drawn in light, so that lines gather where it is lit, or -1 if in ink."""
    lines: PathBuilder

    @abstractmethod
    def draw(self) -> None: ...

    def luck(self, name: str, *counters: ArrayLike) -> Doubles:
        return uniform(self.seed, f"bodies.{self.id}.{name}", *counters)

    def count(self, most: float, least: int = 2) -> int:
        """`most` on a body of radius 0.2, and fewer on a smaller."""
        return least + int(most * min(self.radius / 0.2, 1.3) ** 0.8 + 0.01)

    def samples(self, most: float, least: int = 6) -> Reals:
        return np.linspace(0, 1, self.count(most, least))

    @property
    def line_width(self) -> float:
        return float(LINE_WIDTH * (0.55 + 2.5 * self.radius))

    def place(self, points: Places) -> Places:
        """From its own axes, in which the real part runs back along the spine, to the canvas."""
        return self.spine.place(self.radius * points.real, self.radius * points.imag)

    def wave(self, name: str, which: Integers | int, back: Amounts, pace: float = 1) -> Reals:
        """A swing to either side that travels down the body."""
        quick, phase = (self.luck(name, which, part) for part in range(2))
        swing = np.sin(pace * (0.9 + 0.8 * quick) * back + TURN * phase - self.beat)
        return swing + 0.25 * np.sin(pace * (2.3 + 1.5 * phase) * back + TURN * quick - self.beat)

    def glass(
        self, bell: Bell, place: Callable[[Places], Places], size: float, strength: float = 1, ink: int = LINE
    ) -> None:
        """A clear wall, as ribs that crowd together where it turns away, and its hem."""
        ribs, down = self.count(620 * size, 14), self.samples(30 * size**0.5)
        turn = TURN * np.arange(ribs)[:, None] / ribs
        shade = np.exp(1.1 * self.light * bell.lit(down, turn)) * bell.shown(down, turn)
        gap = TURN * size * self.radius / ribs * (0.02 + np.sin(1.57 * down))
        self.lines.add(place(bell.at(down, turn)), 0.6 * gap, strength * shade * (0.3 + 0.4 * down**6), ink)
        rim = TURN * self.samples(700 * size, 24)
        self.lines.add(
            place(bell.at(1.0, rim)), self.line_width * (1 + size), 2.4 * bell.shown(1.0, rim), ink
        )

    def emblem(self) -> None:
        """On the head: an X for the hunted, and a heart for the courting."""
        turn = np.linspace(0, TURN, 30)
        if self.hunted:
            self.lines.add(
                self.place(0.4 + 0.09 * np.outer([1 + 1j, 1 - 1j], [-1, 1])), 7 * self.line_width, 7, LINE
            )
        elif self.courting:
            rise = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
            heart = np.outer(np.linspace(0.02, 0.1, 6), 1j * np.sin(turn) ** 3 - rise / 16)
            self.lines.add(self.place(0.4 + heart), 4 * self.line_width, 4, ACCENT)

    def fringe(self, name: str, thread: Places, count: int, length: float) -> Places:
        """Side threads that leave `thread` to one side, or to the other if `length` is negative, and curl."""
        which, along = np.arange(count)[:, None], np.linspace(0, 1, 14)
        share, known = (which + 0.5) / count, np.linspace(0, 1, len(thread))
        heading = np.interp(share, known, np.unwrap(np.angle(np.gradient(thread))))
        side, luck = np.sign(length), self.luck(name, which, 1)
        sweep = np.sin(19 * share + 2.5 * along - self.beat) + 0.5 * np.sin(47 * share + 4 * along)
        curl = 112 * (luck - 0.5) ** 3 * along**4
        ways = np.exp(1j * (heading + side * (1.25 - 0.8 * along) + 0.45 * along * sweep + curl))
        reach = (
            abs(length) * np.sin(np.pi * share**0.7) ** 0.6 * (0.7 + 0.2 * np.sin(29 * share) + 0.25 * luck)
        )
        threads = (np.cumsum(ways, axis=1) - ways[:, :1]) * self.radius * reach / 13
        threads += np.interp(share, known, thread)
        self.lines.add(threads, self.line_width * (2 - 1.1 * along), 2.8 - along, LINE)
        return threads
