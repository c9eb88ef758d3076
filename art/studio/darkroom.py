"""Proofs, by the real renderer. These run in a worker, which keeps its last recording and marks at hand."""

import functools
import io
import json
from typing import NamedTuple

import numpy as np
from PIL import Image

from ..draw.look import Look
from ..marks import Marks
from ..products.drawing import marks_of
from ..recipe import Recipe, canonical
from ..recording import Recording
from ..render.grid import Grid
from ..render.painter import Painter
from ..sim.cache import record

_QUALITY = 93
_held: dict[str, Recording] = {}


class Proof(NamedTuple):
    jpeg: bytes
    fingerprint: str


def paint_proof(recipe: Recipe, width: int, height: int, draft: bool = False) -> Proof:
    """The picture, as large as fits in `width` by `height`."""
    key = canonical(recipe.simulation())
    if key not in _held:
        _held.clear()
        _held[key] = record(recipe)
    marks = _marks_of(_held[key], canonical(Look.of(recipe).plain()))
    scale = min(width / marks.frame.width, height / marks.frame.height)
    across, down = (max(round(side * scale), 1) for side in (marks.frame.width, marks.frame.height))
    grid = Grid.over(marks.frame, across, down, marks.period is not None)
    painter = Painter(marks, grid, draft=draft)
    levels = painter.paint() if draft else np.vstack([*painter.bands()])
    file = io.BytesIO()
    Image.fromarray(levels).save(file, "JPEG", quality=_QUALITY, subsampling=0)
    return Proof(file.getvalue(), _held[key].fingerprint)


@functools.lru_cache(maxsize=1)
def _marks_of(recording: Recording, look: str) -> Marks:
    return marks_of(Look.of(json.loads(look)), recording)
