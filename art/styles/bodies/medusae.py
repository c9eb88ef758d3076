"""Medusae. Eat arms are frills, damage arms thicken the tentacles, and reproduce arms ripen the gonads."""

import numpy as np

from .animal import ACCENT, FLESH, LINE, TURN, Animal
from .bell import Bell, BellShape


class Medusa(Animal):
    """A broad bell over frills and a mane."""

    def draw(self) -> None:
        stings, frills, eggs = self.arms
        shape = self._shape()
        bell = Bell(shape, self.beat, 9 * float(self.luck("quirk")), self.count(420, 60))
        self.glass(bell, self.place, 1, 1.2)
        self._lining(bell, shape)
        (self._stripes, self._canals, self._spots)[min(int(3 * self.tint), 2)](bell, shape.lobes)
        if eggs:
            self._gonads(bell)
        self._tentacles(bell, shape.lobes, stings)
        for arm in range(frills + 1 if frills else 0):
            self._frill(bell, arm, frills + 1)

    def _shape(self) -> BellShape:
        curl, height, tilt, lobes = self.luck("shape", np.arange(4))
        tilt = 0.25 + 0.5 * tilt if tilt < 0.6 else 0.05 - 0.6 * tilt
        return BellShape(1.8 + 0.3 * curl, 0.66 + 0.18 * height, 8 * (2 + int(1.6 * lobes)), 0.13, tilt)

    def _lining(self, bell: Bell, shape: BellShape) -> None:
        """Seen through the wall: the stomach and rings of muscle, in the ink of its longest range."""
        rim, down = TURN * self.samples(240, 20), self.samples(90, 3)[:, None]
        pleats = 1 + 0.6 * np.cos(shape.lobes * rim) * down
        glow = (2.2 * np.exp(-((down / 0.42) ** 2)) + 1.1 * np.exp(-(((down - 0.78) / 0.13) ** 2))) * pleats
        width = 0.9 * self.radius / len(down)
        self.lines.add(
            self.place(bell.at(0.02 + 0.92 * down, rim, 0.3)),
            width,
            0.8 * glow * bell.shown(down, rim),
            int(np.argmax(self.sight)),
        )
        for ink, reach in enumerate(self.sight):  # A girdle of pearls for each range.
            turn, girdle = np.pi * reach * np.linspace(-1, 1, self.count(170 * reach)), 0.9 - 0.028 * ink
            self.lines.dab(
                self.place(bell.at(girdle, turn)),
                0.0055 * self.radius,
                2 * bell.shown(girdle, turn) ** 2,
                ink,
            )

    def _stripes(self, bell: Bell, lobes: int) -> None:
        """Each parts toward the margin, like the points of a compass."""
        down, line = 0.14 + 0.86 * self.samples(30), np.linspace(-1, 1, self.count(7))[:, None, None, None]
        lobe, side = np.arange(lobes)[:, None, None], np.array([-1, 1])[:, None]
        turn = TURN / lobes * (lobe + 0.5 + side * 0.27 * down**2 + line * 0.13 * np.sin(3 * down))
        strength = 2.2 * bell.shown(down, turn) ** 2.5 * (0.5 + self.luck("stripe", lobe))
        self.lines.add(
            self.place(bell.at(down, turn)), 2.2 * self.line_width * (0.2 + down), strength, ACCENT
        )

    def _canals(self, bell: Bell, lobes: int) -> None:
        """They run out from the stomach, and fork three times on the way."""
        down, twig = 0.12 + 0.88 * self.samples(70, 12), np.arange(8 * lobes)[:, None]
        turn = TURN * (twig // 8 + 0.5) / lobes + 0.02 * np.sin(17 * down + 2 * (twig // 8))
        for fork, start in enumerate((0.36, 0.6, 0.78)):
            turn = turn + ((twig >> fork & 1) - 0.5) * TURN / lobes / 2 ** (fork + 1) * np.tanh(
                8 * (down - start).clip(0)
            )
        strength = (0.4 + 2.4 * down**2) * bell.shown(down, turn) ** 2.5
        self.lines.add(
            self.place(bell.at(down, turn)), self.radius * (0.019 - 0.014 * down), strength, ACCENT
        )

    def _spots(self, bell: Bell, lobes: int) -> None:
        """Warts, set like the seeds of a sunflower, and a dark patch on each lobe."""
        spot = np.arange(self.count(900, 30))[:, None]
        down, turn = 0.9 * np.sqrt((spot + 0.5) / len(spot)), 2.39996 * spot + 0.1 * self.luck("spot", spot)
        size = self.radius * (0.005 + 0.022 * self.luck("spots", spot) ** 3) * (1.4 - down)
        ink = np.where(spot % 3, LINE, ACCENT)
        self.lines.dab(self.place(bell.at(down, turn)), 0.75 * size, 3 * bell.shown(down, turn) ** 4, ink)
        turn = TURN * self.samples(500, 40)[:, None]
        down = 1 - np.linspace(0, 0.17, 4) * np.abs(np.sin(lobes * turn / 2)) ** 2
        self.lines.add(
            self.place(bell.at(down, turn)), 0.012 * self.radius, 2 * bell.shown(down, turn) ** 2, ACCENT
        )

    def _gonads(self, bell: Bell) -> None:
        turn, band = 2.6 * (2 * self.samples(120, 20) - 1), np.linspace(-1, 1, self.count(12))[:, None]
        shoe = 0.26 + np.exp(1j * turn) * (
            0.13 + 0.04 * band * np.cos(turn / 1.7) * (1 + 0.3 * np.sin(23 * turn))
        )
        for leaf in range(4):
            points = bell.at(np.abs(shoe), np.angle(shoe) + leaf * TURN / 4 + self.id, 0.2)
            self.lines.add(self.place(points), 2 * self.line_width, 0.5 + 0.5 * (1 + band) ** 2, ACCENT)

    def _tentacles(self, bell: Bell, locks: int, stings: int) -> None:
        """They hang from the margin in locks, which fray toward their ends."""
        tentacle = np.arange(locks + self.count((40, 130, 380)[min(stings, 2)]))[:, None]
        lock, bold, along = tentacle % locks, tentacle < locks, self.samples(130, 30)
        within = np.where(bold, 0, self.luck("hair", tentacle) - 0.5)
        root = bell.at(0.97, TURN * (lock + 0.9 * within) / locks)
        reach = np.where(bold, 1, 0.3 + 0.7 * self.luck("reach", tentacle)) * (
            0.5 + 0.5 * self.luck("lock", lock)
        )
        back = min(11, 1.9 / self.radius) * reach * along
        gathered = 1 - 0.4 * np.tanh(back / 1.2) + 0.2 * back * self.luck("fan", lock) ** 2
        swing = 0.36 * self.wave("locks", lock, back * (1 + 0.07 * within)) + 0.3 * self.wave("mane", 0, back)
        aside = (
            root.imag * gathered + swing * np.tanh(back / 2) * (1 + 0.04 * back) + 0.035 * within * back**1.5
        )
        width = self.line_width * np.where(bold, 4.5 * (1 - along) ** 1.5 + 0.7, 1.3 - 0.7 * along)
        strength = (
            np.where(bold, 2.2, 0.95) * np.minimum(8 - 8 * along, 1) * (0.6 + 0.6 * self.luck("tone", lock))
        )
        strength = strength * (1 - np.exp(-back) * (1 - bell.shown(1.0, TURN * lock / locks)))
        ink = np.where(lock % 3 == 0, ACCENT, LINE)
        self.lines.add(self.place(root.real + back + 1j * aside), width, strength, ink)

    def _frill(self, bell: Bell, arm: int, arms: int) -> None:
        """A curtain, gathered on a stalk. Its hem is far longer than that, so it folds, and folds again."""
        length, spread = (2.4 + 0.6 * arms) * (0.7 + 0.6 * self.luck("arm", arm)), 2 * (arm + 0.5) / arms - 1
        along, out = self.samples(520 * float(length), 200)[:, None], np.linspace(0.02, 1, 8)
        back = length * along
        aside = spread * (0.1 + 0.19 * arms * np.tanh(back / 1.4)) + 0.25 * self.wave(
            "arms", arm, back, 1.3
        ) * np.tanh(back / 1.5)
        stalk = 0.7 * bell.mouth.real + back + 1j * aside
        breadth = 0.38 * np.tanh(0.3 + 2 * back) * (1 - along) ** 0.75
        for side in (-1, 1):
            start = TURN * self.luck("frill", arm, side + 1)
            fold = 14 * back * (0.8 + 0.35 * along) + 2.6 * np.sin(3.1 * back + start) + start
            pleat = 4.6 * fold + 2.5 * np.sin(1.3 * fold)
            crimp, fold = 3.3 * pleat + 2 * np.sin(0.7 * pleat), fold - self.beat
            # Each scale of fold rolls outward on the last, so the hem is all rounded lobes.
            roll = side * (0.85 + 0.55 * np.sin(1.5 * back + start) - 0.62 * np.sin(fold) * out**1.3)
            roll = roll - side * (0.3 * out**3 * np.sin(pleat) + 0.075 * out**7 * np.sin(crimp))
            swell = 1 + 0.25 * np.sin(2.3 * back + start) + 0.13 * out * np.cos(fold)
            swell = swell + 0.14 * out**3 * np.cos(pleat) + 0.05 * out**7 * np.cos(crimp)
            points = self.place(stalk + breadth * out * swell * np.exp(1j * roll))
            shade = (
                (0.3 + 0.9 * out**2)
                * (1 + 0.9 * np.sin(fold + 1) * out)
                * (1 + 0.6 * np.cos(pleat) * out)
                * (0.75 + 0.4 * np.tanh(back**2 * 3))
            )
            self.lines.add(
                points, 1.6 * self.radius * length / len(along), 0.55 * shade, FLESH if arm % 2 else ACCENT
            )
            self.lines.add(
                points[:, -1],
                1.1 * self.line_width,
                (1.3 + np.sin(fold[:, 0] + 1)) * np.tanh(2 * back[:, 0]),
                LINE,
            )


class Lantern(Medusa):
    """A tall, clear bell. Its tentacles spring outward, strung with stinging beads."""

    def _shape(self) -> BellShape:
        height, tilt = self.luck("shape", np.arange(2))
        return BellShape(2.2, 1 + 0.25 * height, 16, 0.07, -0.3 - 0.3 * tilt, 0.7)

    def _gonads(self, bell: Bell) -> None:
        """They hang in a bunch from the stomach."""
        sac, along = np.arange(14)[:, None], self.samples(40)
        back = bell.mouth.real * (0.3 + along * (0.3 + 0.4 * self.luck("sac", sac)))
        aside = 0.3 * (sac / 6.5 - 1) * np.sqrt(along) + 0.05 * along * self.wave("sacs", sac, back, 6)
        self.lines.add(
            self.place(back + 1j * aside), 0.045 * self.radius * np.sin(0.2 + 2.9 * along), 1.3, ACCENT
        )

    def _tentacles(self, bell: Bell, locks: int, stings: int) -> None:
        tentacle, along = np.arange(self.count(44, 8))[:, None], self.samples(240, 70)
        root = bell.at(1.0, TURN * tentacle / len(tentacle))
        back = min(10, 1.8 / self.radius) * (0.3 + 0.7 * self.luck("reach", tentacle)) * along
        aside = root.imag * (1 + 0.9 * np.tanh(back / 1.1) * self.luck("fan", tentacle))
        aside = aside + (
            0.2 * self.wave("locks", tentacle, back) + 0.4 * self.wave("mane", 0, back)
        ) * np.tanh(back / 2)
        coil = (
            0.13
            * np.sin(3 * along)
            * along**3
            * np.exp(1j * (75 * along**2 + tentacle))
            * (tentacle % 3 == 0)
        )
        points = self.place(root.real + back + 1j * aside + 2 * coil)
        self.lines.add(
            points, self.line_width * (1 + 5 * (1 - along) ** 2), 2.2 * np.minimum(10 - 10 * along, 1), LINE
        )
        self.lines.dab(points[:, 0], 0.035 * self.radius, 2, ACCENT)
        beads = np.s_[::2, 6:-6:4]
        self.lines.dab(points[beads], self.radius * (0.018 - 0.011 * along[beads[1]]), 2, ACCENT)
