"""A live frame as the page reads it.

Little-endian: the length of a JSON header, the header, then ids (int32), x and y (float32), specks such
as food (float32 x and y), rows of the colour table (uint8), whether each is followed (uint8, if any is),
and a wash such as nutrient (uint8).
"""

import json
import math

import numpy as np

from ..arrays import Floats, Integers
from ..recording import World
from .live import Live

MOST_SHOWN = 100_000
_SURVEYED = 1500
_DUST = 2.2
"""Whatever is so many times as far out as most are is no part of the subject."""
_SPECK = 0.3
"""A colony in a world with walls is framed by itself while it is narrower than this share of that."""


def pack(live: Live, take: int, members: Integers | None = None) -> bytes:
    """`members` are the ids of an organism that is followed."""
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
    followed = np.zeros(0, bool) if members is None else np.isin(ids, members)
    subject = _square_round(points[followed], live.world) if followed.any() else None
    if subject is None and not flat:  # Food and nutrient are part of the subject.
        subject = _colony(points, live.world)
    header = {
        "take": take,
        "step": live.number,
        "target": live.target,
        "count": len(ids),
        "specks": len(specks),
        "wash": wash.shape,
        "subject": subject,
        "followed": len(followed),
        "census": {name: float(value) for name, value in frame.census.items() if math.isfinite(value)},
        "species": np.bincount(frame.species, minlength=len(live.world.species)).tolist(),
    }
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)
    levels = wash.clip(0) * (255 / max(float(wash.max(initial=0)), 1e-9))
    columns = ((ids, "<i4"), (points, "<f4"), (specks, "<f4"), (rows, "u1"), (followed, "u1"), (levels, "u1"))
    return b"".join(
        [len(text).to_bytes(4, "little"), text, *(c.astype(kind).tobytes() for c, kind in columns)]
    )


def _colony(points: Floats, world: World) -> list[float] | None:
    """The square round everyone, unless the world is the better frame."""
    if world.boundary == "periodic" or not len(points):
        return None
    square = _square_round(points, world)
    return square if world.boundary == "open" or square[2] < _SPECK * min(world.size[:2]) else None


def _square_round(points: Floats, world: World) -> list[float]:
    """Left, top, width and height, for all but the stragglers."""
    size, sample = (
        np.array(world.size[:2]),
        np.nan_to_num(points[:: len(points) // _SURVEYED | 1]).astype(float),
    )
    if world.boundary == "periodic":  # They are gathered round their mean on the circle of each axis.
        middle = np.angle(np.exp(2j * np.pi * sample / size).mean(axis=0)) / (2 * np.pi) * size
        sample = middle + (sample - middle + size / 2) % size - size / 2
    away = np.hypot(*(sample - np.median(sample, axis=0)).T)
    sample = sample[away <= _DUST * np.quantile(away, 0.7)]
    centre = sample.mean(axis=0)
    radius = max(1.12 * float(np.quantile(np.hypot(*(sample - centre).T), 0.97)), float(size.min()) / 2000)
    return [*(centre - radius).tolist(), 2 * radius, 2 * radius]
