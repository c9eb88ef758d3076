"""A grid of square cells over the canvas, for fields that a style works out from its particles."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Floats, Places, Reals
from ..jit import kernel
from ..marks import Field, Rect
from .isolines import Isolines, trace


@dataclass(frozen=True)
class CanvasGrid:
    """Values on it are (rows, columns), at the cells' centres. Places are x + iy."""

    left: float
    top: float
    cell: float
    rows: int
    columns: int

    @classmethod
    def around(cls, places: Places, margin: float, cell: float) -> "CanvasGrid":
        """Its cells are counted from the canvas's origin, so they stay put while the places move."""
        left, top = (np.floor((axis.min() - margin) / cell) for axis in (places.real, places.imag))
        right, bottom = (np.ceil((axis.max() + margin) / cell) for axis in (places.real, places.imag))
        return cls(float(left * cell), float(top * cell), cell, int(bottom - top), int(right - left))

    @property
    def rect(self) -> Rect:
        return Rect(
            self.left, self.top, self.left + self.columns * self.cell, self.top + self.rows * self.cell
        )

    def zeros(self, *channels: int) -> Floats:
        return np.zeros((self.rows, self.columns, *channels), np.float32)

    def part(self, other: "CanvasGrid") -> tuple[slice, slice]:
        """The index of a smaller grid that has the same cells."""
        row, column = round((other.top - self.top) / self.cell), round((other.left - self.left) / self.cell)
        return slice(row, row + other.rows), slice(column, column + other.columns)

    def field(self, values: Reals) -> Field:
        return Field(self.rect, np.ascontiguousarray(values, np.float32).reshape(self.rows, self.columns, -1))

    def at(self, values: Reals, places: Places) -> Doubles:
        """Bilinear. Beyond the edge, the edge's values hold."""
        found = _bilinear(np.ascontiguousarray(values, np.float32), self._cells(places).ravel())
        return found.reshape(places.shape)

    def slope(self, values: Reals, places: Places) -> Places:
        """The way uphill, as change per canvas unit."""
        across, down = (
            self.at(values, places + step) - self.at(values, places - step)
            for step in (self.cell, 1j * self.cell)
        )
        return (across + 1j * down) / (2 * self.cell)

    def splat(self, places: Places, weights: Reals | float, spread: Reals | float) -> Floats:
        """The sum of a bell at each place, as high as its weight. `spread` is its standard deviation."""
        values = self.zeros()
        heights, spreads = (np.full(len(places), one, float) for one in (weights, spread))
        _splat(values, self._cells(places), heights, spreads / self.cell)
        return values

    def smoothed(self, values: Reals, spread: float) -> Floats:
        """A true Gaussian blur, whose tails can be trusted."""
        from scipy.ndimage import gaussian_filter

        return gaussian_filter(values, spread / self.cell, output=np.float32, mode="nearest", axes=(0, 1))

    def outlines(self, values: Reals, level: float, shortest: int = 6) -> Isolines:
        """The lines, on the canvas, round all that lies above a level. Holes run the other way round."""
        above = values - np.float32(level)
        lines = trace(above / np.float32(2 * np.abs(above).max() + 1e-30), False, shortest)
        corner = np.array([self.left, self.top]) + self.cell / 2
        return lines._replace(points=(lines.points * self.cell + corner).astype(np.float32))

    def _cells(self, places: Places) -> Places:
        return (np.asarray(places, complex) - complex(self.left, self.top)) / self.cell - (0.5 + 0.5j)


@kernel
def _bilinear(values: Floats, cells: Places) -> Doubles:
    rows, columns = values.shape
    found = np.empty(len(cells))
    for i in range(len(cells)):
        x, y = min(max(cells[i].real, 0.0), columns - 1.0), min(max(cells[i].imag, 0.0), rows - 1.0)
        left, top = int(x), int(y)
        right, bottom = min(left + 1, columns - 1), min(top + 1, rows - 1)
        upper = values[top, left] + (values[top, right] - values[top, left]) * (x - left)
        lower = values[bottom, left] + (values[bottom, right] - values[bottom, left]) * (x - left)
        found[i] = upper + (lower - upper) * (y - top)
    return found


@kernel
def _splat(values: Floats, cells: Places, heights: Doubles, spreads: Doubles) -> None:
    rows, columns = values.shape
    across = np.empty(columns, np.float32)
    for i in range(len(cells)):
        x, y, reach, steep = cells[i].real, cells[i].imag, 3.5 * spreads[i], -0.5 / spreads[i] ** 2
        left, right = max(int(np.ceil(x - reach)), 0), min(int(np.floor(x + reach)) + 1, columns)
        for column in range(left, right):
            across[column] = np.exp(steep * (column - x) ** 2)
        for row in range(max(int(np.ceil(y - reach)), 0), min(int(np.floor(y + reach)) + 1, rows)):
            height = np.float32(heights[i] * np.exp(steep * (row - y) ** 2))
            for column in range(left, right):
                values[row, column] += height * across[column]
