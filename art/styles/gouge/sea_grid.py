"""A grid over the sheet, and the water under each of its cells."""

import math

from numpy.typing import NDArray

from ...draw import CanvasGrid, Reals, Value, eased
from .cuts import CELLS
from .outlook import Outlook
from .water import Water


class SeaGrid:
    def __init__(self, water: Water, outlook: Outlook) -> None:
        self.water, self.outlook, self.frame = water, outlook, water.frame
        rows, columns = (math.ceil(side * CELLS + 1) for side in (self.frame.height, self.frame.width))
        self.grid = CanvasGrid.starting_at(complex(*self.frame[:2]), (1 + 1j) / CELLS, rows, columns)
        self.x, self.y, self.places = self.grid.x, self.grid.y, self.grid.places
        self.under = outlook.under(self.places)
        self._inside = eased(water.within(self.under) / 0.06)

    def about(self, values: NDArray[Value], radius: int) -> NDArray[Value]:
        """The mean of the values of the individuals about each cell. Beyond the world's edge it is 0."""
        return self.water.read(self.water.mean(values, radius), self.under) * self._inside

    def over(self, grid: Reals) -> Reals:
        """A grid's value over each individual."""
        return self.grid.at(grid, self.outlook.seen(self.water.places))
