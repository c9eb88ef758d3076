"""Reading fields at other places than their own cells."""

import numpy as np

from ..arrays import Doubles, Floats, Longs
from ..jit import kernel
from ..marks import Field, Rect


def centres(area: Rect, rows: int, columns: int) -> Floats:
    """The canvas points of the cells of a field over `area`, row by row."""
    x = area.left + (np.arange(columns) + 0.5) * area.width / columns
    y = area.top + (np.arange(rows) + 0.5) * area.height / rows
    return np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2).astype(np.float32)


def resampled(field: Field, area: Rect, rows: int, columns: int, wraps: bool) -> Floats:
    """The field's values on another grid of cells."""
    values, held = field.values, field.rect
    for axis, count, origin, extent, whole in (
        (0, rows, area.top - held.top, area.height, held.height),
        (1, columns, area.left - held.left, area.width, held.width),
    ):
        at = (origin + (np.arange(count) + 0.5) * extent / count) * values.shape[axis] / whole - 0.5
        low, share = np.floor(at).astype(np.intp), np.expand_dims(at % 1, (1 - axis, 2)).astype(np.float32)
        before, after = (values.take(low + step, axis, mode="wrap" if wraps else "clip") for step in (0, 1))
        values = before + (after - before) * share
    return values


def at_points(field: Field, wraps: bool, points: Floats) -> Floats:
    """The first channel, from the nearest cell."""
    rows, columns, channels = field.values.shape
    return field.values.take(
        channels * _nearest_cells(points, np.array(field.rect, float), rows, columns, wraps)
    )


@kernel
def _nearest_cells(points: Floats, area: Doubles, rows: int, columns: int, wraps: bool) -> Longs:
    cells, width, height = np.empty(len(points), np.int64), area[2] - area[0], area[3] - area[1]
    for i in range(len(points)):
        x = int(np.floor((points[i, 0] - area[0]) / width * columns))
        y = int(np.floor((points[i, 1] - area[1]) / height * rows))
        if wraps:
            cells[i] = y % rows * columns + x % columns
        else:
            cells[i] = min(max(y, 0), rows - 1) * columns + min(max(x, 0), columns - 1)
    return cells
