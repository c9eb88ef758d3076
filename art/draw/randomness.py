"""A drawing's own choices, each named and decided by the seed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Amounts, Doubles, Floats, Integers, Reals
from ..seeds import uniform
from .easing import eased

_LATTICE = 4096


@dataclass(frozen=True)
class SeededRandom:
    seed: str
    owner: str

    def __call__(self, name: str, low: float, high: float) -> float:
        return float(self.many(name, 1, low, high)[0])

    def many(self, name: str, count: int, low: float = 0, high: float = 1) -> Doubles:
        return low + (high - low) * uniform(self.seed, f"{self.owner}.{name}", np.arange(count))

    def angle(self, name: str) -> float:
        return self(name, 0, 2 * np.pi)

    def sign(self, name: str) -> int:
        return -1 if self(name, -1, 1) < 0 else 1

    def noise(self, name: str, x: ArrayLike, y: ArrayLike = (0.0,), octaves: int = 1) -> Floats:
        """Smooth noise from about -1 to 1, with features a unit wide. It has a row for each `y`."""
        total: Amounts = 0
        for octave in range(octaves):
            (columns, left, across), (rows, top, down) = (
                _cells(np.multiply(at, 2.1**octave)) for at in (x, y)
            )
            values = uniform(self.seed, f"{self.owner}.{name}.{octave}", rows[:, None], columns)
            values = ((2 * values - 1) * 0.55**octave).astype(np.float32)
            values = values[:, left] * (1 - across) + values[:, left + 1] * across
            total = total + values[top] * (1 - down[:, None]) + values[top + 1] * down[:, None]
        return np.asarray(total)


def _cells(places: Reals) -> tuple[Integers, Integers, Floats]:
    """The lattice points that are needed, which of them comes before each place, and the eased way on."""
    before = np.floor(places).astype(np.int64)
    needed, part = np.union1d(before, before + 1), (places - before).astype(np.float32)
    return needed % _LATTICE, np.searchsorted(needed, before), eased(part)
