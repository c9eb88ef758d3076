"""The picture that the curator judges, from the same painting as a 600 px still."""

import numpy as np
from PIL import Image

from ...arrays import Floats, Integers
from ...marks import Marks
from ...render.grid import Grid, Window
from ...render.painter import FINEST, Painter
from ...render.tone import quantise

TRIAL_SIDE = 600
"""The usual size of an edition that is made to choose from."""


class ProofPainter(Painter):
    """It paints the whole frame at once, and keeps both the result and the finer pixels that it averaged."""

    def __init__(self, marks: Marks) -> None:
        frame = marks.frame
        for side in (TRIAL_SIDE, FINEST):  # A close crop is not painted finer, and would have too few pixels.
            super().__init__(marks, Grid.fitted(frame, side, marks.period is not None))
            if side * self.factor >= FINEST:
                break
        self._fine_levels = np.empty((self.fine.height, self.fine.width, 3), np.uint8)
        self._levels = super().paint()

    @property
    def proof(self) -> Image.Image:
        """Its longer side has from 1,500 to 3,000 pixels."""
        fine = Image.fromarray(self._fine_levels)
        return fine.reduce(max(fine.size) // FINEST)

    def paint(self, window: Window | None = None, bits: int = 8) -> Integers:
        if bits != 8:
            return super().paint(window, bits)
        return self._levels[(window or self.grid.whole).within(self.grid.whole)].copy()

    def _averaged(self, picture: Floats, window: Window) -> Floats:
        self._fine_levels[window.within(self.fine.whole)] = quantise(picture, window, 8)
        return super()._averaged(picture, window)
