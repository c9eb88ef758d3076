"""A live frame as the page reads it.

Little-endian: the length of a JSON header, the header, then ids (int32), x and y (float32), specks such
as food (float32 x and y), rows of the colour table (uint8), and a wash such as nutrient (uint8).
"""

import json
import math

import numpy as np
from numpy.typing import NDArray

from .live import Live

MOST_SHOWN = 100_000
_SURVEYED = 1500


def pack(live: Live, take: int) -> bytes:
    frame = live.simulation.run.frame()
    ids, points = frame.ids, frame.positions[:, :2]
    rows = live.tints[ids] if len(live.tints) else frame.species
    if len(ids) > MOST_SHOWN:
        shown = ids % (len(ids) // MOST_SHOWN + 1) == 0
        ids, points, rows = ids[shown], points[shown], rows[shown]
    flat = [field for field in frame.fields.values() if field.ndim == 2]
    specks = next((field[field[:, 0] >= 0] for field in flat if field.shape[1] == 2), np.zeros((0, 2)))
    wash = next((field.astype(np.float32) for field in flat if field.shape[1] > 2), np.zeros((0, 0)))
    specks = specks[:MOST_SHOWN]
    header = {
        "take": take,
        "step": live.number,
        "target": live.target,
        "count": len(ids),
        "specks": len(specks),
        "wash": wash.shape,
        "bounds": _bounds(live, points),
        "census": {name: float(value) for name, value in frame.census.items() if math.isfinite(value)},
        "species": np.bincount(frame.species, minlength=len(live.world.species)).tolist(),
    }
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)
    levels = wash.clip(0) * (255 / max(float(wash.max(initial=0)), 1e-9))
    columns = ((ids, "<i4"), (points, "<f4"), (specks, "<f4"), (rows, "u1"), (levels, "u1"))
    return b"".join(
        [len(text).to_bytes(4, "little"), text, *(c.astype(kind).tobytes() for c, kind in columns)]
    )


def _bounds(live: Live, points: NDArray[np.float32]) -> list[float]:
    """Left, top, width and height of the world or, in open space, of all but the colony's stragglers."""
    size = live.world.size[:2]
    if live.world.boundary != "open" or not len(points):
        return [0, 0, *size]
    sample = points[:: len(points) // _SURVEYED | 1]
    centre = np.nan_to_num(points.mean(axis=0, dtype=np.float64))
    radius = max(
        1.12 * float(np.nan_to_num(np.quantile(np.hypot(*(sample - centre).T), 0.97))), min(size) / 100
    )
    return [*(centre - radius).tolist(), 2 * radius, 2 * radius]
