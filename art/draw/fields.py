"""Reading fields at other places than their own cells."""

import numpy as np

from ..arrays import Floats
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
    area, sides = field.rect, np.array(field.values.shape[1::-1])
    cells = np.floor((points - area[:2]) / (area.width, area.height) * sides).astype(np.intp)
    x, y = (cells % sides if wraps else cells.clip(0, sides - 1)).T
    return field.values[y, x, 0]
