"""Which columns of a table are brain waves, where its headings do not say."""

import re
from typing import NamedTuple

import numpy as np

from ...arrays import Doubles
from ...errors import PetriError
from .channels import ASK, Pick, listed


class Board(NamedTuple):
    columns: range
    rates: tuple[int, ...]


_BRAINFLOW = {
    7: Board(range(1, 5), (250, 256)),  # Muse 2016
    8: Board(range(1, 5), (250, 256)),  # Muse 2 and S
    15: Board(range(1, 5), (200,)),  # Ganglion
    19: Board(range(8), (250,)),  # Unicorn
    24: Board(range(1, 9), (250, 1000)),  # Cyton
    32: Board(range(1, 17), (125, 250, 1000)),  # Cyton with Daisy
    35: Board(range(1, 33), (512,)),  # FreeEEG32
}
"""By how many columns BrainFlow writes. A width that several layouts share, such as 12, is not here."""
_STATED_COUNT = re.compile(r"number of channels\W+(\d{1,4})", re.IGNORECASE)
_OPENBCI_COUNTS, _ACCELEROMETERS = (4, 8, 16), 3


def brainflow_board(values: Doubles) -> Board | None:
    """Its files have no heading, and end with a Unix time and a marker."""
    board = _BRAINFLOW.get(values.shape[1])
    if not board or not 1e9 < values[-1, -2] < 4e9 or not _mostly_still(values[:, -1]):
        return None
    return None if any(_counts(values[:, k]) for k in board.columns) else board


def openbci_columns(heading: str, values: Doubles) -> range | None:
    """A counter, the channels, then accelerometers and clocks. Early versions do not state the count."""
    if not _counts(values[:, 0]):
        return None
    if (stated := _STATED_COUNT.search(heading)) and 0 < int(stated[1]) < values.shape[1]:
        return range(1, 1 + int(stated[1]))
    if "openbci" in heading.lower():
        measures = int(np.sum(np.abs(values[-1, 1:]) < 1e9))
        for count in (measures - _ACCELEROMETERS, measures):
            if count in _OPENBCI_COUNTS:
                return range(1, 1 + count)
    return None


def by_shape(picks: list[Pick], values: Doubles) -> list[Pick]:
    """All that hold numbers, after any counter or clock at the left.

    One elsewhere, or a pin, is the mark of a device's own layout, whose other sensors would pass for brain.
    """
    picks = [pick for pick in picks if np.isfinite(values[:, pick.column]).mean() >= 0.5]
    while picks and _counts(values[:, picks[0].column]):
        picks = picks[1:]
    later = values[min(len(values) - 1, 1) :]  # A loose electrode rests at the limit, after a row of zeros.
    varying = [pick for pick in picks if np.nanmin(later[:, pick.column]) < np.nanmax(later[:, pick.column])]
    if odd := [
        one for one in varying if _counts(values[:, one.column]) or _mostly_still(values[:, one.column])
    ]:
        raise PetriError(
            f"it does not say which columns are brain waves, and some are not: {listed(odd)}. {ASK}"
        )
    return picks


def _counts(column: Doubles) -> bool:
    """Whether it is a clock or a counter, which may start again."""
    steps = np.diff(column)
    return bool(np.sum(steps > 0) > 30 * np.sum(steps < 0) + 3)


def _mostly_still(column: Doubles) -> bool:
    return len(column) > 1 and bool(np.mean(np.diff(column) == 0) > 0.6)
