"""Which of a palette's inks a garden uses for what."""

from dataclasses import dataclass
from itertools import cycle
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ...seeds import uniform
from ..burin import IVORY, TONES
from ..colour import to_oklab

_COOL, _DULL = 0.03, 0.082
"""In OKLab: the most redness of a leaf, and the least chroma of a petal."""


@dataclass(frozen=True)
class GardenInks:
    lightness: NDArray[Any]
    """Of each tone of each ink."""
    darkest: int
    enamel: int
    stalk: int
    plants: list[int]

    @classmethod
    def of(cls, tones: NDArray[np.float32], leafy: list[bool], seed: str) -> Self:
        """Leaves take the cool colours. Flowers and fruit take the warm ones, and ivory."""
        ramps = to_oklab(tones)
        light, red, yellow = ramps[:IVORY, TONES // 2].T
        darkest, *others = np.argsort(light, kind="stable").tolist()
        cool = [ink for ink in others if red[ink] < _COOL and yellow[ink] < 0.05 - 2 * red[ink]]
        warm = [ink for ink in others if ink not in cool and np.hypot(red[ink], yellow[ink]) > _DULL]
        reds = [ink for ink in warm if red[ink] > 1.3 * yellow[ink]]  # Deepened, an orange is only brown.
        greens, petals = sorted(cool, key=lambda ink: red[ink]) or [darkest], np.array([*warm, IVORY])
        leaves = cycle([*greens[::-1], greens[0]])
        blooms = cycle(petals[np.argsort(uniform(seed, "foliage.petals", petals - IVORY))].tolist())
        plants = [next(leaves if leaf else blooms) for leaf in leafy[::-1]][::-1]
        return cls(ramps[..., 0], darkest, (reds or [darkest])[0], greens[0], plants)

    def tone(self, ink: int, lightness: float) -> float:
        """The tone at which an ink is this light, so that contrast holds in every palette."""
        return float(np.interp(lightness, self.lightness[ink], np.linspace(0, 1, TONES)))
