"""Which ink goes where: a ladder from the darkest to the bare sheet, and a tide of it across the bath."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import (
    Amounts,
    Floats,
    Ints,
    Palette,
    Reals,
    SeededRandom,
    Spots,
    from_hex,
    from_oklab,
    mix,
    shaded,
    to_oklab,
)

_TONES = 33
_CHALKY = 0.93
"""The share of its chroma that an ink keeps on the bath."""
_CREAM = (-0.02, 0.001, 0.01)
"""From the paper, in OKLab."""


@dataclass(frozen=True)
class InkLadder:
    colours: Floats
    """For each rung of the ladder, its tones from thick to thin."""
    tide: list[float]
    bends: float
    bend: float
    slope: float
    """The tide's line across the bath: the pitch and phase of its wave, and its slant."""

    @classmethod
    def of(cls, palette: Palette, inks: list[int], tide: list[float], random: SeededRandom) -> Self:
        paper, all_inks = to_oklab(palette.ground("paper")), to_oklab(from_hex(palette.colours))
        chosen = all_inks[(np.array(inks) + palette.shift) % len(all_inks)] * (1, _CHALKY, _CHALKY)
        ladder, tone = np.vstack([chosen, paper + _CREAM])[:, None], np.linspace(-1, 1, _TONES)
        tones = mix(shaded(ladder, 0.4 * np.maximum(-tone, 0)), paper, tone)
        line = random("bends", 2.5, 5), random.angle("bend"), random("slope", -0.5, 0.5)
        return cls(from_oklab(tones.reshape(-1, 3)).astype(np.float32), tide, *line)

    def paleness(self, places: Spots) -> Reals:
        """From 0 for the darkest ink to 1 for the palest."""
        down = places.imag + 0.13 * np.sin(self.bends * places.real + self.bend) + self.slope * places.real
        return np.interp(down, np.linspace(-0.45, 0.45, len(self.tide)), self.tide)

    def shade(self, paleness: Amounts, tone: Amounts = 0) -> Ints:
        """A row of `colours`. `tone` runs from -1 for thick ink to 1 for none."""
        rungs = len(self.colours) // _TONES
        rung = np.clip(np.floor(paleness * rungs), 0, rungs - 1)
        return np.asarray(rung * _TONES + np.rint((np.clip(tone, -1, 1) + 1) / 2 * (_TONES - 1)), np.int32)
