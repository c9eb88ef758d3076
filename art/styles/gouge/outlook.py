"""The view over the water: turned, tilted, and in perspective."""

from dataclasses import dataclass

import numpy as np

from ...draw import Amounts, Places, Spots

_CONVERGENCE, _FORESHORTENING = 0.7, 0.38
"""At full tilt."""


@dataclass(frozen=True)
class Outlook:
    centre: complex
    """The place on the water that is in the middle of the sheet."""
    turn: complex
    """How the water is turned and magnified there, as a factor."""
    tilt: float

    def seen(self, water: Spots) -> Places:
        flat = self._flat(water)
        return np.asarray(flat / self._distance(flat))

    def nearness(self, water: Spots) -> Amounts:
        """How much larger than on the water things look."""
        return abs(self.turn) / self._distance(self._flat(water))

    def under(self, sheet: Spots) -> Places:
        """The inverse of `seen`."""
        flat = sheet / np.maximum(1 + _CONVERGENCE * self.tilt * sheet.imag, 0.1)
        return np.asarray(self.centre + (flat.real + 1j * flat.imag / self._squash) / self.turn)

    @property
    def _squash(self) -> float:
        return 1 - _FORESHORTENING * self.tilt

    def _flat(self, water: Spots) -> Spots:
        turned = (water - self.centre) * self.turn
        return turned.real + 1j * turned.imag * self._squash

    def _distance(self, flat: Spots) -> Amounts:
        return np.maximum(1 - _CONVERGENCE * self.tilt * flat.imag, 0.1)
