"""Recordings that are made from another, for one layer or one frame of a film."""

import numpy as np

from ..arrays import Floats, Longs
from ..recording import Recording


class DerivedRecording(Recording):
    """It knows where its rows came from, so what is measured on its origin can be read off for it."""

    origin: Recording
    origin_rows: Longs
    """For each row, the two of the origin that it lies between."""
    blend: Floats
    """For each row, the second one's share."""

    def copy_rows(self, origin: Recording, rows: Longs) -> None:
        """For one whose rows are each exactly one of the origin's."""
        self.origin, self.origin_rows = origin, np.broadcast_to(rows[:, None], (len(rows), 2))
        self.blend = np.broadcast_to(np.float32(0), len(rows))
