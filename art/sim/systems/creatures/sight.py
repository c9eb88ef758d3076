"""Who sees whom: each seeker in turn claims the nearest thing in range that is still free."""

from typing import Any

import numpy as np

from ....jit import kernel
from .state import NONE


@kernel
def claim_nearest(seekers: Any, ranges: Any, selves: Any, things: Any, mutual: bool) -> Any:
    """For each of the points `seekers`, the row of `things` that it claims, or NONE.

    `selves` is each seeker's own row among the things, or NONE. If claims are `mutual`, a claim takes
    both out of the market. The lowest row wins a tie, so the grid has no say in the result.
    """
    claimed = np.full(len(seekers), NONE)
    if not len(things) or not len(seekers):
        return claimed
    left = right = things[0, 0]
    top = bottom = things[0, 1]
    for thing in range(len(things)):
        left, right = min(left, things[thing, 0]), max(right, things[thing, 0])
        top, bottom = min(top, things[thing, 1]), max(bottom, things[thing, 1])
    cell = max(np.sqrt((right - left) * (bottom - top) / len(things)), 8.0)
    columns, rows = int((right - left) / cell) + 1, int((bottom - top) / cell) + 1
    heads, following = np.full(rows * columns, NONE, np.int32), np.empty(len(things), np.int32)
    for thing in range(len(things)):
        home = int((things[thing, 1] - top) / cell) * columns + int((things[thing, 0] - left) / cell)
        following[thing], heads[home] = heads[home], thing

    free, unclaimed = np.ones(len(things), np.bool_), len(things)
    for seeker in range(len(seekers)):
        x, y, own = seekers[seeker, 0], seekers[seeker, 1], selves[seeker]
        if not unclaimed or (mutual and not free[own]):
            continue
        column, row = int(np.floor((x - left) / cell)), int(np.floor((y - top) / cell))
        best, nearest, ring = NONE, ranges[seeker] * ranges[seeker], 0
        while ring < 2 or ((ring - 1.001) * cell) ** 2 <= nearest:
            for r in range(max(row - ring, 0), min(row + ring + 1, rows)):
                stride = 1 if abs(r - row) == ring else 2 * ring
                for c in range(column - ring, min(column + ring + 1, columns), stride):
                    thing = heads[r * columns + c] if c >= 0 else NONE
                    while thing != NONE:
                        if free[thing] and thing != own:
                            dx, dy = things[thing, 0] - x, things[thing, 1] - y
                            squared = dx * dx + dy * dy
                            if squared < nearest or (squared == nearest and thing < best):
                                best, nearest = thing, squared
                        thing = following[thing]
            ring += 1
        if best != NONE:
            claimed[seeker], free[best] = best, False
            unclaimed -= 1
            if mutual:
                free[own] = False
                unclaimed -= 1
    return claimed
