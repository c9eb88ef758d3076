"""Lifting the pen where it would soak the paper. A coat is ink enough to cover a place once."""

import math
from collections.abc import Iterator

import numpy as np

from ..arrays import Doubles, Flags, Floats
from ..jit import kernel
from .polylines import Line

_FINEST = 0.2
"""The side of a cell, in millimetres. Coats are counted over five cells each way."""
_MOST_CELLS = 6000
_LAG = 4
"""Steps by which a stroke marks cells as inked late, so that it does not seem to be drawing over itself."""
_FULL = 0.9
"""A full square still gains ink on its bare spots, so it counts as full at this share."""
_GOLDEN = (math.sqrt(5) - 1) / 2


def thinned(pens: list[list[Line]], nib: float, most: float, sheet: tuple[float, float]) -> list[list[Line]]:
    """No square millimetre gets much over `most` coats from all the pens, and bare paper loses no line."""
    cell = max(_FINEST, nib / 1.5, max(sheet) / _MOST_CELLS)
    coats = np.zeros([math.ceil(side / cell) + 5 for side in sheet[::-1]], np.float32)
    inked = np.zeros(coats.shape, bool)
    strokes = [(pen, line) for pen, lines in enumerate(pens) for line in lines]
    kept: list[list[Line]] = [[] for _ in pens]
    # Taken in a scattered order, each pen keeps its share of a crowded place.
    for index in np.argsort(np.arange(len(strokes)) * _GOLDEN % 1, kind="stable"):
        pen, line = strokes[index]
        along = np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())
        steps = max(math.ceil(2 * along[-1] / cell), 1)
        middles = _at(line, along, (np.arange(steps) + 0.5) * along[-1] / steps) / cell
        down = _lay(middles, nib * along[-1] / steps / cell**2, most * _FULL, coats, inked)
        kept[pen] += [line] if down.all() else _parts(line, along, down, 3 * cell)
    return kept


def _at(line: Line, along: Doubles, distances: Doubles) -> Line:
    return np.column_stack([np.interp(distances, along, axis) for axis in line.T])


def _parts(line: Line, along: Doubles, down: Flags, shortest: float) -> Iterator[Line]:
    """Scraps are left out, since each would cost a lift of the pen."""
    edges = np.flatnonzero(np.diff(down, prepend=False, append=False)) * along[-1] / len(down)
    for begin, end in edges.reshape(-1, 2):
        if end - begin >= shortest:
            yield _at(line, along, np.array([begin, *along[(along > begin) & (along < end)], end]))


@kernel
def _lay(places: Line, dose: float, most: float, coats: Floats, inked: Flags) -> Flags:
    """Whether the pen is down at each place, which is in cells.

    `coats` holds the count for the square round each cell. Both grids have a border of two.
    """
    count, (height, width) = len(places), coats.shape
    down, rows, columns = np.zeros(count, np.bool_), np.empty(count, np.int64), np.empty(count, np.int64)
    for step in range(count + _LAG):
        if step >= _LAG and down[step - _LAG]:
            inked[rows[step - _LAG], columns[step - _LAG]] = True
        if step < count:
            row = rows[step] = min(max(int(places[step, 1]), 0), height - 5) + 2
            column = columns[step] = min(max(int(places[step, 0]), 0), width - 5) + 2
            around = coats[row - 2 : row + 3, column - 2 : column + 3]
            if not inked[row, column] or around.max() < most:
                down[step] = True
                around += np.float32(dose / 25)
    return down
