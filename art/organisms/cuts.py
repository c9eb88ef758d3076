"""Where to cut a wrapping world open."""

import numpy as np

from ..arrays import Doubles
from ..recording import Recording
from .bodies import bodies_in
from .clumps import DUST

_PLACES = 256


def best_cut(recording: Recording, frame: int) -> Doubles:
    """For each axis, the place that splits the fewest bodies; of those, the one that takes least off them.

    Where several split nothing, it is the one furthest from any body.
    """
    bodies, size = bodies_in(recording, frame), np.array(recording.world.size)
    inside = bodies.body != DUST
    body, cut = bodies.body[inside], np.zeros(len(size))
    for axis, side in enumerate(size if len(body) else ()):
        cells = np.floor(bodies.positions[inside, axis] / side * _PLACES).astype(np.intp)
        low = np.full(bodies.count, cells.max())
        np.minimum.at(low, body, cells)
        # Each body's members, counted from its own first cell.
        held = np.zeros((bodies.count, _PLACES), np.intp)
        np.add.at(held, (body, (cells - low[body]).clip(max=_PLACES - 1)), 1)
        before = np.cumsum(held, axis=1) - held
        severed = np.minimum(before, held.sum(axis=1)[:, None] - before)
        severed = np.take_along_axis(severed, (np.arange(_PLACES) - low[:, None]) % _PLACES, axis=1)
        apart = (np.arange(_PLACES)[:, None] - np.unique(cells % _PLACES)) % _PLACES
        clearance = np.minimum(apart - 1, _PLACES - apart).min(axis=1)
        place = np.lexsort((-clearance, severed.sum(axis=0), (severed > 0).sum(axis=0)))[0]
        cut[axis] = side * place / _PLACES
    return cut
