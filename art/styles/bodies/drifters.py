"""The animals that are not medusae: comb jellies, siphonophores and chains of salps."""

from functools import partial

import numpy as np

from ...draw import Amounts, Places
from .animal import ACCENT, FLESH, LINE, TURN, Animal
from .bell import Bell, BellShape


class CombJelly(Animal):
    """A glass egg with eight rows of beating plates, which fishes with two feathered lines."""

    def draw(self) -> None:
        shape = BellShape(2.6, 1.55, 8, 0.09, 0.5 * float(self.luck("tilt")) + 0.3, 0.4)
        bell = Bell(shape, self.beat, self.id, self.count(240, 48))

        def place(points: Places) -> Places:
            return self.place(0.72 * points)

        self.glass(bell, place, 0.72, 0.7)
        down = np.linspace(0.1, 0.86, self.count(56, 10))[:, None, None]
        row = TURN * (np.arange(8)[:, None] + 0.5) / 8 + self.id
        ripple = np.sin(22 * down + row - 2 * self.beat)
        turn = row + np.linspace(-0.14, 0.14, 4) * (1 + 0.2 * ripple)
        plates = place(bell.at(down + 0.006 * ripple, turn))
        strength = (6 + 2 * ripple) * bell.shown(down, turn) ** 1.35
        self.lines.add(plates, 0.85 * self.radius / len(down), strength, np.where(ripple > 0.3, LINE, ACCENT))
        along, strand = self.samples(40), np.linspace(-1, 1, self.count(26, 3))[:, None]
        self.lines.add(place(bell.at(0.05 + 0.9 * along, row, 0.12)), 2 * self.line_width, 1.2, FLESH)
        gut = bell.mouth.real * (0.12 + 0.88 * along) + 0.2j * strand * np.sin(2.7 * along**1.4) ** 2 * (
            1 + 0.15 * np.sin(40 * along)
        )
        self.lines.add(place(gut), 0.25 * self.radius / len(strand), 0.9 * strand**2 + 0.2, FLESH)
        along = self.samples(260, 60)
        for side in (-1, 1):
            back = min(10, 1.9 / self.radius) * along * (0.8 + 0.2 * self.luck("line", side + 1))
            aside = (
                side * (0.15 + 0.7 * np.tanh(back / 1.3))
                + 0.45 * self.wave("lines", side + 1, back) * np.tanh(back / 2.2) ** 2
            )
            thread = self.place(1 + back + 1j * aside)
            self.lines.add(
                thread, self.line_width * (1 + 4 * (1 - along) ** 2), 3 * np.tanh(4 * back), ACCENT
            )
            for hand in (-1, 1):
                self.fringe(
                    f"fringe.{side}.{hand}", thread[len(along) // 18 :], self.count(170, 16), 1.1 * hand
                )


class Siphonophore(Animal):
    """A colony on one stem: a float, a column of swimming bells, and a long garland of feeding polyps."""

    def draw(self) -> None:
        along = self.samples(200, 40)
        stem = self._stem(min(9.5, 2 / self.radius) * along)
        self.lines.add(self.place(stem), 0.035 * self.radius * (1.1 - along), 2.5, ACCENT)
        self._leaf(0.36, np.pi, 0.36, 0.3, ACCENT, 2)
        for number in range(10):
            size, side = 0.16 + 0.22 * np.tanh(number / 5), (-1) ** number
            bell = Bell(BellShape(2.25, 0.95, 6, 0.1, -0.6, 0.9), self.beat + number, number, 48)
            place = partial(self._on_stem, 0.38 + 0.13 * number**1.1, size * np.exp(1.15j * side))
            self.glass(bell, place, size, 0.7)
            down, turn = np.linspace(0, 1, 12), TURN * np.arange(28)[:, None] / 28
            self.lines.add(
                place(bell.at(down, turn, 0.42)), 0.12 * size * self.radius * (0.2 + down), 0.3, FLESH
            )
            self.lines.add(place(bell.at(down, turn[::7], 0.3)), 2.5 * self.line_width, 3, ACCENT)
        for number in range(self.count(130, 30)):
            luck = self.luck("leaf", number, np.arange(3))
            back = 2 + (stem[-1].real - 2.3) * (number / self.count(130, 30)) ** 1.35
            size = (0.25 + 0.8 * np.exp(-(back - 2) / 1.6)) * (0.55 + 0.6 * luck[0])
            turn = (-1) ** number * (0.25 + 1.2 * luck[1]) + 0.12 * np.sin(2 * back - self.beat)
            self._leaf(
                back,
                turn,
                size * (0.7 if number % 3 == 0 else 1),
                *((0.05, ACCENT, 2) if number % 3 == 0 else (0.08, FLESH, 0.55)),
            )
        for line in range(self.count(15, 3)):
            start, back = 2.1 + 0.22 * line, (2.5 + 2.5 * self.luck("reach", line)) * along
            aside = (-1) ** line * (0.5 + 1.3 * self.luck("fan", line)) * np.tanh(back / 1.1)
            thread = self.place(
                self._stem(start)
                + back
                + 1j * (aside + 0.3 * self.wave("lines", line, back, 1.6) * np.tanh(back))
            )
            self.lines.add(thread, self.line_width * (2.8 - 1.5 * along), 2.5, LINE)
            ends = self.fringe(f"line.{line}", thread, self.count(36, 6), 0.34 * (-1) ** line)[:, -1]
            self.lines.dab(ends, 0.019 * self.radius, 2.5, ACCENT)

    def _stem(self, back: Amounts) -> Places:
        return back + 0.22j * self.wave("stem", 0, back) * np.tanh(back / 4) ** 2

    def _on_stem(self, back: float, way: complex, points: Places) -> Places:
        return self.place(self._stem(back) + way * points)

    def _leaf(self, back: float, turn: float, size: float, breadth: float, ink: int, strength: float) -> None:
        along, vein = (
            np.linspace(0, 1, 18),
            np.sin(np.linspace(-1.57, 1.57, self.count(10 * size, 3)))[:, None],
        )
        leaf = along + 1j * (
            breadth * vein * np.sin(np.pi * along**1.2)
            - 0.35 * np.sin(turn) * along**2
            + 0.09 * along * np.sin(7 * along + 40 * size - self.beat)
        )
        points = self._on_stem(back, size * np.exp(1j * turn), leaf)
        self.lines.add(points, 2 * breadth * size * self.radius / len(vein), strength * (0.4 + along), ink)
        self.lines.add(points[[0, -1]], self.line_width, 1.5, LINE)


class Salps(Animal):
    """A chain of clear barrels, budded one from another. Each has hoops of muscle and a bright gut."""

    def draw(self) -> None:
        back, number = 0.3, 0
        while back < min(9, 2 / self.radius):
            size = 0.3 * np.exp(-back / 9) * np.tanh(0.8 + back)
            self._salp(number, back, size)
            back, number = back + 1.15 * size, number + 1

    def _salp(self, number: int, back: float, size: float) -> None:
        side = (-1) ** number
        bell = Bell(BellShape(2.7, 1.55, 2, 0.05, 0.5, 0.25), self.beat - back, number, 36)
        way = size * np.exp(1j * side * (1.05 + 0.15 * np.sin(1.5 * back - self.beat)))

        def place(points: Places) -> Places:
            return self.place(back + way * (points - 0.5))

        self.glass(bell, place, size, 0.7)
        down, rim = np.linspace(0.3, 0.8, 6)[:, None], np.linspace(0, TURN, 30)
        self.lines.add(
            place(bell.at(down + 0.03 * np.cos(2 * rim), rim)),
            0.06 * size * self.radius,
            1.3 * bell.shown(down, rim),
            FLESH,
        )
        coil = np.linspace(0, 1, 40)
        self.lines.add(
            place(0.72 * bell.mouth + 0.27 * coil**0.6 * np.exp(22j * coil)),
            0.09 * size * self.radius,
            2.5,
            ACCENT,
        )
