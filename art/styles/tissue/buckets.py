"""Particles sorted into squares, so that all within a side's length of one lie in three runs."""

from typing import NamedTuple

import numpy as np

from ...draw import Integers, Places


class Buckets(NamedTuple):
    order: Integers
    starts: Integers
    """Bucket b holds `order[starts[b]:starts[b + 1]]`. They are unsigned, which lets loops be vectorised."""
    runs: Integers
    """(buckets, 3, 2): where each run of `order` begins and ends."""

    @classmethod
    def of(cls, places: Places, side: float, groups: Integers | int = 0) -> "Buckets":
        """Particles of different groups are never neighbours."""
        axes = (places.real, places.imag)
        x, y = (((axis - axis.min(initial=0)) / side).astype(np.int64) + 1 for axis in axes)
        across = x.max(initial=0) + 2
        keys = (groups * (y.max(initial=0) + 2) + y) * across + x
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        bounds = keys[firsts, None, None] + np.array([[-1], [0], [1]]) * across + np.array([-1, 2])
        starts, runs = np.append(firsts, len(keys)), np.searchsorted(keys, bounds)
        return cls(order, starts.astype(np.uintp), runs.astype(np.uintp))
