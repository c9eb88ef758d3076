"""Sorting organisms into kinds."""

import numpy as np

from ..arrays import Doubles

_APART = 0.3
"""Bodies of one size and shape are of two kinds if this share of their members differ in species."""
_SIZE, _SHAPE = 0.28, 0.25
"""The most that a difference of size or of elongation adds to that."""


def kinds_of(shares: Doubles, counts: Doubles, elongations: Doubles) -> list[int]:
    """Each body in turn joins the kind whose first body is most like it, or founds a new one."""
    kinds: list[int] = []
    founders: list[int] = []
    thousandths = np.rint(shares * 1000).astype(np.int64)
    for body in range(len(shares)):
        unlike = (
            np.abs(thousandths[founders] - thousandths[body]).sum(axis=1) / 2000
            + _SIZE * _contrast(counts[founders], counts[body])
            + _SHAPE * _contrast(elongations[founders], elongations[body])
        )
        if founders and unlike.min() < _APART:
            kinds.append(int(unlike.argmin()))
        else:
            kinds.append(len(founders))
            founders.append(body)
    return kinds


def _contrast(values: Doubles, value: float) -> Doubles:
    """0 for equals, and near 1 for very different amounts."""
    return np.abs(values - value) / (values + value)
