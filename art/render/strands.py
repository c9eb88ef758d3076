"""A tree's threads as strands, which lie side by side in its boughs. Points are complex numbers."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import kernel
from .tree import Tree

_TAPER = 0.56
"""A bough's width goes as its threads to this power."""
_COVER = 2.4
"""How many times over the strands of a bough cover it."""
_SPACING = 0.003
"""The least between the points of a strand, in canvas units."""


class Strands(NamedTuple):
    """Each runs down from its tip, and merges into the wood when there are enough others to carry on."""

    starts: NDArray[np.int64]
    place: NDArray[np.complex128]
    joint: NDArray[np.int64]
    thread: NDArray[np.int64]
    lane: NDArray[np.float64]
    """From -1 to 1 across its bough."""


def strands_of(tree: Tree, shown: NDArray[Any], rank: NDArray[Any], trunk: float, width: float) -> Strands:
    """The threads of lowest `rank` reach the foot, each in a lane that only its rank decides.

    So a crown's strands run on into its roots, whose `trunk` is negative as they face the other way.
    """
    count = len(rank)
    limit = count * (_COVER * abs(trunk) / width / (rank + 0.5)) ** (1 / (1 - _TAPER))
    joint, starts, thread = _traced(tree, shown, limit)
    up = np.abs(tree.place[joint] - tree.place[0])
    lane = np.sin(2.399963 * rank[thread] + np.copysign(6, trunk) * up)
    flare = 1 + 0.35 * np.exp(-np.clip(up / (1.2 * trunk + 1e-9), -1, 50) - np.square(up / 0.07))
    aside = 0.5 * trunk * lane * flare * (tree.heirs[joint] / count) ** _TAPER
    place = _laid_side_by_side(tree.place[joint], starts, aside)
    place[joint == 0] = (
        tree.place[0] + np.sign(trunk) * aside[joint == 0]
    )  # Level, so that crown and roots meet.
    return Strands(starts, place, joint, thread, lane)


@kernel
def _traced(tree: Any, shown: Any, limit: Any) -> Any:
    """The joints of all strands, where each strand starts, and the thread of each joint.

    A strand ends on wood that is already drawn, once that has more heirs than its `limit`.
    """
    drawn = np.zeros(len(shown), np.bool_)
    joints, threads, starts = [0][:0], [0][:0], [0]
    for thread in range(len(limit)):
        at = tree.tips[thread]
        while at >= 0:
            ends = tree.below[at] < 0 or (drawn[at] and tree.heirs[at] > limit[thread])
            fresh = len(joints) == starts[-1]
            if shown[at] and (ends or fresh or abs(tree.place[at] - tree.place[joints[-1]]) > _SPACING):
                joints.append(at)
                threads.append(thread)
            drawn[at] = True
            at = -1 if ends else tree.below[at]
        if len(joints) == starts[-1] + 1:
            joints.pop()
            threads.pop()
        elif len(joints) > starts[-1]:
            starts.append(len(joints))
    return np.array(joints), np.array(starts), np.array(threads)


@kernel
def _laid_side_by_side(place: Any, starts: Any, aside: Any) -> Any:
    """Strands moved `aside` from the middle of their boughs. They ease out of a bough at each fork."""
    moved = place.copy()
    for strand in range(len(starts) - 1):
        offset, last = 0j, starts[strand + 1] - 1
        for i in range(last, starts[strand] - 1, -1):
            along = place[max(i - 1, starts[strand])] - place[min(i + 1, last)]
            wanted = 1j * along / (abs(along) + 1e-12) * aside[i]
            offset += (wanted - offset) * (
                1 if i == last else 1 - np.exp(-abs(along) / (0.004 + 3 * abs(offset)))
            )
            moved[i] += offset
    return moved
