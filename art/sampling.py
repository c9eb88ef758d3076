"""Reading a grid of values between its cells. Rows and columns are counted from the first cell's centre."""

import numpy as np
from numpy.typing import NDArray

from .arrays import Amounts, Doubles, Places, Value
from .jit import helper, kernel


def bilinear(values: NDArray[Value], rows: Amounts, columns: Amounts, wraps: bool = False) -> NDArray[Value]:
    """In the values' own precision, with any channels last. Unless they wrap, their edge holds beyond it."""
    shape = np.broadcast(rows, columns).shape
    down, across = (np.full(shape, at, np.float64).ravel() for at in (rows, columns))
    found = np.empty((len(down), values[0, 0].size), values.dtype)
    _bilinear(np.ascontiguousarray(values).reshape(*values.shape[:2], -1), down, across, wraps, found)
    return found.reshape(shape + values.shape[2:])


@kernel
def _bilinear(
    values: NDArray[Value], down: Doubles, across: Doubles, wraps: bool, found: NDArray[Value]
) -> None:
    # The style relief magnifies the last bit of these sums, so their order must stay.
    rows, columns, channels = values.shape
    for i in range(len(down)):
        left, top = int(np.floor(across[i])), int(np.floor(down[i]))
        (above, below), (before, after) = _pair(top, rows, wraps), _pair(left, columns, wraps)
        upper, lower = 1 - abs(down[i] - top), 1 - abs(down[i] - (top + 1))
        first, second = 1 - abs(across[i] - left), 1 - abs(across[i] - (left + 1))
        for channel in range(channels):
            total = found.dtype.type(first * upper * values[above, before, channel])
            total = found.dtype.type(total + second * upper * values[above, after, channel])
            total = found.dtype.type(total + first * lower * values[below, before, channel])
            found[i, channel] = total + second * lower * values[below, after, channel]


@helper
def _pair(cell: int, count: int, wraps: bool) -> tuple[np.uintp, np.uintp]:
    """It and the next."""
    if wraps:
        return np.uintp(cell % count), np.uintp((cell + 1) % count)
    return np.uintp(min(max(cell, 0), count - 1)), np.uintp(min(max(cell + 1, 0), count - 1))


@kernel
def spline_at(grid: Places, places: Places) -> Places:
    """A quadratic B-spline through a complex grid, at places counted in its cells."""
    rows, columns = grid.shape
    values, cells = np.empty(len(places), np.complex128), grid.ravel()
    for i in range(len(places)):
        x, y = min(max(places[i].real, 1), columns - 2), min(max(places[i].imag, 1), rows - 2)
        column, row = int(x + 0.5), int(y + 0.5)
        x, y = x - column, y - row
        across = (0.5 * (0.5 - x) ** 2, 0.75 - x * x, 0.5 * (0.5 + x) ** 2)
        down = (0.5 * (0.5 - y) ** 2, 0.75 - y * y, 0.5 * (0.5 + y) ** 2)
        real = imaginary = 0.0
        for j in range(3):
            for k in range(3):
                cell = cells[np.uintp((row + j - 1) * columns + column + k - 1)]
                real += down[j] * across[k] * cell.real
                imaginary += down[j] * across[k] * cell.imag
        values[i] = complex(real, imaginary)
    return values
