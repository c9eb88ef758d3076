"""A recording's family tree, as threads.

A thread is one line of first parents: from a last descendant, back to where it leaves a longer thread.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...jit import kernel
from ...recording import NOBODY, Recording
from ..tracks import lot


class Descent(NamedTuple):
    """Threads in the order in which they begin, so each comes after the one it leaves."""

    tip: NDArray[np.int64]
    """The id of its last individual."""
    stem: NDArray[np.int64]
    """The thread that it leaves. All founders hang from the first thread, whose own stem is NOBODY."""
    start: NDArray[np.float64]
    end: NDArray[np.float64]
    """In steps."""

    def families(self) -> NDArray[np.int64]:
        """How many threads come of each, itself included."""
        stems, sizes = self.stem.tolist(), [1] * len(self.stem)
        for thread in range(len(sizes) - 1, 0, -1):
            sizes[stems[thread]] += sizes[thread]
        return np.array(sizes)


def descent_of(recording: Recording, most: int) -> Descent:
    """The whole run's tree, with at most `most` threads."""
    traits = recording.individuals
    parent = np.array(traits["parents"][:, 0])
    died = np.where(traits["death"] == NOBODY, recording.recipe.last_step, traits["death"])
    childless = np.ones(len(parent), bool)
    childless[parent[parent != NOBODY]] = False
    tips = np.flatnonzero(childless)
    tips = tips[np.argsort(lot(recording, tips, "lineage.sample"), kind="stable")[:most]]
    tips = tips[np.argsort(-died[tips], kind="stable")]
    first, stem = _follow_back(tips, parent)
    start = traits["birth"][first].astype(np.float64)
    start[0] = 0
    order = np.argsort(start, kind="stable")
    stem = np.argsort(order, kind="stable")[np.maximum(stem[order], 0)]
    stem[0] = NOBODY
    return Descent(tips[order], stem, start[order], died[tips[order]].astype(np.float64))


@kernel
def _follow_back(tips: Any, parent: Any) -> Any:
    """For each tip in turn, the earliest ancestor that no thread has yet, and the thread it then meets."""
    owner = np.full(len(parent), NOBODY, np.int32)
    first, stem = np.empty(len(tips), np.int64), np.empty(len(tips), np.int64)
    for thread in range(len(tips)):
        one = tips[thread]
        while one != NOBODY and owner[one] == NOBODY:
            owner[one], first[thread] = thread, one
            one = parent[one]
        stem[thread] = NOBODY if one == NOBODY else owner[one]
    return first, stem
