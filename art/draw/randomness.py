"""A drawing's own choices, each named and decided by the seed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Doubles, Floats, Longs, Reals
from ..jit import helper, kernel
from ..seeds import stream_key, unit_interval
from .easing import eased

f32 = np.float32
_LATTICE = 4096
uniform_in_kernel = helper(unit_interval)
"""`uniform`, of a `stream_key`, an index and a step, all uint64."""


@dataclass(frozen=True)
class SeededRandom:
    seed: str
    owner: str

    def __call__(self, name: str, low: float, high: float) -> float:
        return float(self.many(name, 1, low, high)[0])

    def many(self, name: str, count: int, low: float = 0, high: float = 1) -> Doubles:
        numbers = np.empty(count)
        _fill_uniform(numbers, self._key(name), float(low), float(high - low))
        return numbers

    def angle(self, name: str) -> float:
        return self(name, 0, 2 * np.pi)

    def sign(self, name: str) -> int:
        return -1 if self(name, -1, 1) < 0 else 1

    def noise(self, name: str, x: ArrayLike, y: ArrayLike = (0.0,), octaves: int = 1) -> Floats:
        """Smooth noise from about -1 to 1, with features a unit wide. It has a row for each `y`."""
        total = np.zeros((np.size(y), np.size(x)), f32)
        for octave in range(octaves):
            columns, rows = (_cells(np.multiply(at, 2.1**octave)) for at in (x, y))
            _add_octave(total, self._key(f"{name}.{octave}"), 0.55**octave, *columns, *rows)
        return total

    def _key(self, name: str) -> np.uint64:
        return stream_key(self.seed, f"{self.owner}.{name}")


def _cells(places: Reals) -> tuple[Longs, Floats]:
    """The lattice point before each place, and the eased way on to the next."""
    before = np.floor(places).astype(np.int64)
    return before % _LATTICE, eased((places - before).astype(f32))


@kernel
def _fill_uniform(numbers: Doubles, key: np.uint64, low: float, span: float) -> None:
    for i in range(len(numbers)):
        numbers[i] = low + span * uniform_in_kernel(key, np.uint64(i), np.uint64(0))


@kernel
def _add_octave(
    total: Floats, key: np.uint64, swing: float, lefts: Longs, across: Floats, tops: Longs, down: Floats
) -> None:
    """Each row of the lattice is drawn and blended across once, as it is reached."""
    needed, first, count = np.empty(2 * len(lefts), np.uint64), np.empty(len(lefts), np.uint32), 0
    for x in range(len(lefts)):
        if not x or lefts[x] != lefts[x - 1]:
            if not x or lefts[x] != lefts[x - 1] + 1:
                needed[count], count = lefts[x], count + 1
            needed[count], count = (lefts[x] + 1) % _LATTICE, count + 1
        first[x] = count - 2
    values, blended, held = np.empty(count, f32), np.empty((2, len(lefts)), f32), np.empty(2, np.int64)
    held[0] = held[1] = -1
    for y in range(len(tops)):
        for step in range(2):
            row = (tops[y] + step) % _LATTICE
            if held[row & 1] != row:
                held[row & 1], line = row, blended[row & 1]
                for i in range(count):
                    values[i] = (2 * uniform_in_kernel(key, np.uint64(row), needed[i]) - 1) * swing
                for x in range(len(lefts)):
                    line[x] = values[first[x]] * (f32(1) - across[x]) + values[first[x] + 1] * across[x]
        above, below, sums, share = blended[tops[y] & 1], blended[1 - (tops[y] & 1)], total[y], down[y]
        for x in range(len(sums)):
            sums[x] = sums[x] + above[x] * (f32(1) - share) + below[x] * share
