"""Where a loop is cut open: at a moment that is neither busier nor calmer than most."""

from collections.abc import Callable

import numpy as np

from ..arrays import Doubles
from ..parallel import in_threads

_TRIALS = 9
_MOST_ROUNDS = 4
_EVEN = 1.3
"""The middle half of the changes lies within this factor, if a few trials are to tell their median."""
_STRIDE = 0.618034
"""Steps of the golden ratio fall evenly on every part of a stroke, however many strokes there are."""


def steady_opening(change_at: Callable[[float], float], span: float) -> float:
    """From the first share `span` of a film that moves at an even pace."""
    phases = span * np.arange(_TRIALS) / _TRIALS
    return _at_median(phases, in_threads(change_at, phases.tolist()))


def pulsing_opening(change_at: Callable[[float], float], span: float) -> float:
    """For a film whose pace may swing, which then takes more trials."""
    phases, changes = span * (_STRIDE * np.arange(_MOST_ROUNDS * _TRIALS) % 1), list[float]()
    for some in phases.reshape(_MOST_ROUNDS, -1):
        changes += in_threads(change_at, some.tolist())
        low, high = np.quantile(changes, [0.25, 0.75])
        if high <= _EVEN * low:
            break
    return _at_median(phases, changes)


def _at_median(phases: Doubles, changes: list[float]) -> float:
    return float(phases[np.argsort(changes, kind="stable")[len(changes) // 2]])
