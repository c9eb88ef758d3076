"""Finding the stretch of a run that ends most nearly as it began."""

from collections.abc import Callable, Sequence

import numpy as np

from ..arrays import Integers
from ..recording import Recording
from .closing import Match, match_of

_CELLS = {2: 24, 3: 10}
"""Along each axis of the grid on which frames are first compared."""
_FINALISTS = 4
_MOST_STARTS, _MOST_LENGTHS = 24, 16


def best_match(
    recording: Recording, starts: range, lengths: Sequence[int], among: Callable[[range], Integers]
) -> Match | None:
    """`among` gives the ids that are to close over a stretch. None if there are none.

    All stretches are ranked by head counts on a coarse grid, and the best few by assignment.
    """
    stretches = [
        range(start, start + length)
        for start in starts[:: -(-len(starts) // _MOST_STARTS)]
        for length in lengths[:: -(-len(lengths) // _MOST_LENGTHS)]
        if start + length < len(recording)
    ]
    if not stretches or not len(ids := among(stretches[0])):
        return None
    counts = _head_counts(recording, {end for one in stretches for end in (one.start, one.stop)}, ids)
    unlike = [int(np.abs(counts[one.start] - counts[one.stop]).sum()) for one in stretches]
    finalists = [stretches[index] for index in np.argsort(unlike, kind="stable")[:_FINALISTS]]
    matches = [match_of(recording, one, ids) for one in finalists if len(ids := among(one))]
    return min(matches, key=lambda match: float(f"{match.gap:.3g}"), default=None)


def _head_counts(recording: Recording, frames: set[int], ids: Integers) -> dict[int, Integers]:
    """For each frame, how many of each species lie in each cell."""
    wanted = np.zeros(len(recording.individuals["species"]), bool)
    wanted[ids] = True
    first = recording.frame(min(frames))
    points = first.positions[wanted[first.ids]].astype(float)
    low, side = points.min(axis=0), max(float(np.ptp(points, axis=0).max()), 1e-30)
    shape = (int(recording.individuals["species"].max()) + 1, *[_CELLS[len(low)]] * len(low))
    counts: dict[int, Integers] = {}
    for index in frames:
        frame = recording.frame(index)
        own = wanted[frame.ids]
        cells = ((frame.positions[own] - low) / side * shape[1]).clip(0, shape[1] - 1).astype(np.intp)
        keys = np.ravel_multi_index((frame.species[own], *cells.T), shape)
        counts[index] = np.bincount(keys, minlength=int(np.prod(shape))).astype(np.int32)
    return counts
