"""Growth rings: bands round the heart in which cells are drawn out like rays, or pressed flat."""

from typing import NamedTuple

import numpy as np

from ...draw import Places, eased


class Seasons(NamedTuple):
    heart: complex
    radius: float
    rings: float
    strain: float
    """The greatest change in a cell's length along the radius, as a share of it."""

    def moved(self, places: Places) -> Places:
        """Where these places are moved to."""
        offsets = places - self.heart
        out, pitch = np.abs(offsets) / self.radius + 1e-9, 2 * np.pi * self.rings
        shift = -self.strain / pitch * np.sin(pitch * out) * eased(4 * out) * eased((1.15 - out) / 0.45)
        return np.asarray(places + offsets * shift / out)
