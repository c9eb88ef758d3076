"""A grid of cells over the canvas, for fields that a style works out from its particles."""

import numpy as np

from ..arrays import Doubles, Floats, Places, Reals
from ..jit import helper, kernel
from ..marks import Field, Rect
from ..sampling import bilinear
from .filters import gaussian_blur
from .isolines import Isolines, trace

f32 = np.float32


class CanvasGrid:
    """Values on it are (rows, columns), at the cells' centres. Places are x + iy, and points are (n, 2)."""

    def __init__(self, rect: Rect, rows: int, columns: int, wraps: bool = False) -> None:
        self.rect, self.rows, self.columns, self.wraps = rect, rows, columns, wraps
        self.left, self.top, self.shape = rect.left, rect.top, (rows, columns)
        self.cell = rect.width / columns
        """A cell's width. They are square, or as nearly so as fills the rectangle."""

    @staticmethod
    def over(rect: Rect, per_unit: float, wraps: bool = False) -> "CanvasGrid":
        """With about so many cells to the canvas unit."""
        rows, columns = (max(round(side * per_unit), 1) for side in (rect.height, rect.width))
        return CanvasGrid(rect, rows, columns, wraps)

    @staticmethod
    def starting_at(first: complex, cell: complex, rows: int, columns: int) -> "CanvasGrid":
        """`first` is the centre of its first cell, and `cell` is a width and a height."""
        left, top = first.real - cell.real / 2, first.imag - cell.imag / 2
        return CanvasGrid(Rect(left, top, left + columns * cell.real, top + rows * cell.imag), rows, columns)

    @staticmethod
    def around(places: Places, margin: float, cell: float) -> "CanvasGrid":
        """Its cells are counted from the canvas's origin, so they stay put while the places move."""
        left, top = (int(np.floor((axis.min() - margin) / cell)) for axis in (places.real, places.imag))
        right, bottom = (int(np.ceil((axis.max() + margin) / cell)) for axis in (places.real, places.imag))
        return CanvasGrid(
            Rect(left * cell, top * cell, right * cell, bottom * cell), bottom - top, right - left
        )

    @property
    def x(self) -> Doubles:
        """Of each column."""
        return self.left + self.rect.width * (np.arange(self.columns) + 0.5) / self.columns

    @property
    def y(self) -> Doubles:
        """Of each row."""
        return self.top + self.rect.height * (np.arange(self.rows) + 0.5) / self.rows

    @property
    def places(self) -> Places:
        """Of each cell."""
        return self.x + 1j * self.y[:, None]

    def cells(self, places: Places) -> Places:
        """Where places lie, as column + i row."""
        cells = np.array(places, complex)
        cells.real = (cells.real - self.left) / self.cell - 0.5
        cells.imag = (cells.imag - self.top) * (self.rows / self.rect.height) - 0.5
        return cells

    def place_of(self, cells: Places) -> Places:
        """The inverse of `cells`."""
        across, down = (cells.real + 0.5) * self.cell, (cells.imag + 0.5) * (self.rect.height / self.rows)
        return complex(self.left, self.top) + across + 1j * down

    def to_grid(self, points: Floats) -> Floats:
        """Where points lie, as (column, row)."""
        cells = np.empty(points.shape, np.result_type(points, f32))
        for axis, scale in enumerate((self.columns / self.rect.width, self.rows / self.rect.height)):
            cells[..., axis] = (points[..., axis] - f32(self.rect[axis])) * f32(scale) - f32(0.5)
        return cells

    def to_canvas(self, cells: Floats) -> Floats:
        points = np.empty(cells.shape, np.result_type(cells, f32))
        for axis, scale in enumerate((self.cell, self.rect.height / self.rows)):
            points[..., axis] = (cells[..., axis] + f32(0.5)) * f32(scale) + f32(self.rect[axis])
        return points

    def zeros(self, *channels: int) -> Floats:
        return np.zeros((self.rows, self.columns, *channels), f32)

    def part(self, other: "CanvasGrid") -> tuple[slice, slice]:
        """The index of a smaller grid that has the same cells."""
        row, column = round((other.top - self.top) / self.cell), round((other.left - self.left) / self.cell)
        return slice(row, row + other.rows), slice(column, column + other.columns)

    def field(self, values: Reals) -> Field:
        return Field(self.rect, np.ascontiguousarray(values, f32).reshape(self.rows, self.columns, -1))

    def at(self, values: Reals, places: Places) -> Reals:
        """Bilinear. Unless the grid wraps, the edge's values hold beyond it."""
        cells = self.cells(places)
        return bilinear(
            values if values.dtype.kind == "f" else values.astype(f32), cells.imag, cells.real, self.wraps
        )

    def at_points(self, values: Floats, points: Floats) -> Floats:
        columns, rows = self.to_grid(points).T
        return bilinear(np.asarray(values, f32), rows, columns, self.wraps)

    def slope(self, values: Reals, places: Places) -> Places:
        """The way uphill, as change per canvas unit."""
        right, left, below, above = self.at(
            values, np.add.outer(self.cell * np.array([1, -1, 1j, -1j]), places)
        )
        return np.asarray(right - left + 1j * (below - above), complex) / (2 * self.cell)

    def summed(self, places: Places, weights: Reals | None = None) -> Doubles:
        """The weight of the places in each cell, or their number. Those beyond the grid are left out."""
        cells = self.cells(places)
        row, column = np.floor(cells.imag + 1.5).clip(0, self.rows + 1), np.floor(cells.real + 1.5)
        at = row * (self.columns + 2) + column.clip(0, self.columns + 1)
        sums = np.bincount(at.astype(np.intp), weights, (self.rows + 2) * (self.columns + 2))
        return sums.reshape(self.rows + 2, -1)[1:-1, 1:-1].astype(float)

    def splat(self, places: Places, weights: Reals | float, spread: Reals | float) -> Floats:
        """The sum of a bell at each place, as high as its weight. `spread` is its standard deviation."""
        values = self.zeros()
        heights, spreads = (np.full(len(places), one, float) for one in (weights, spread))
        _splat(values, self.cells(places), heights, spreads / self.cell)
        return values

    def smoothed(self, values: Reals, spread: float) -> Floats:
        """A true Gaussian blur, whose tails can be trusted."""
        return gaussian_blur(values, spread / self.cell, "wrap" if self.wraps else "edge")

    def outlines(self, values: Reals, level: float, shortest: int = 6) -> Isolines:
        """The lines, on the canvas, round all that lies above a level. Holes run the other way round."""
        above = values - f32(level)
        lines = trace(above / f32(2 * np.abs(above).max() + 1e-30), False, shortest)
        return lines._replace(points=self.to_canvas(lines.points))


@helper
def _bell(middle: float, spread: float, heights: Floats) -> tuple[np.uintp, np.uintp]:
    """Fill in the cells that it reaches, and give their range. Each height follows from the one before."""
    first = max(int(np.ceil(middle - 3.5 * spread)), 0)
    stop = max(min(int(np.floor(middle + 3.5 * spread)) + 1, len(heights)), first)
    steep, away = -0.5 / spread**2, first - middle
    height, ratio, change = np.exp(steep * away**2), np.exp(steep * (2 * away + 1)), np.exp(2 * steep)
    for cell in range(np.uintp(first), np.uintp(stop)):
        heights[cell], height, ratio = height, height * ratio, ratio * change
    return np.uintp(first), np.uintp(stop)


@kernel
def _splat(values: Floats, cells: Places, heights: Doubles, spreads: Doubles) -> None:
    down, across = np.empty(values.shape[0], f32), np.empty(values.shape[1], f32)
    for i in range(len(cells)):
        if heights[i]:
            left, right = _bell(cells[i].real, spreads[i], across)
            top, bottom = _bell(cells[i].imag, spreads[i], down)
            for row in range(top, bottom):
                height = f32(heights[i]) * down[row]
                for column in range(left, right):
                    values[row, column] += height * across[column]
