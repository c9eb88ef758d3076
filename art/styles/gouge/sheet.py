"""A grid over the sheet, and the water under each of its cells."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...draw.easing import eased
from .cuts import CELLS
from .outlook import Outlook
from .water import Water


class Sheet:
    def __init__(self, water: Water, outlook: Outlook) -> None:
        self.water, self.outlook, self.frame = water, outlook, water.frame
        sides = self.frame[::2], self.frame[1::2]
        self.x, self.y = (low + np.arange((high - low) * CELLS + 1) / CELLS for low, high in sides)
        self.places = self.x + 1j * self.y[:, None]
        self.under = outlook.under(self.places)
        self._inside = eased(water.within(self.under) / 0.06)

    def about(self, values: Any, radius: int) -> NDArray[Any]:
        """The mean of the values of the individuals about each cell. Beyond the world's edge it is 0."""
        return self.water.read(self.water.mean(values, radius), self.under) * self._inside

    def over(self, grid: NDArray[Any]) -> NDArray[Any]:
        """A grid's value over each individual."""
        from scipy.ndimage import map_coordinates

        cells = (self.outlook.seen(self.water.places) - self.places[0, 0]) * CELLS
        return map_coordinates(grid, (cells.imag, cells.real), order=1)
