"""A table's rate of sampling, from its column of times."""

import math
import re

import numpy as np

from ...arrays import Doubles
from ...text_files import number_in

TIME_LABEL = re.compile(r"\W*(time|t\b|t_|sec|ms\b|millis)", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"(\d{1,2}):(\d\d)(?::(\d\d))?([.,]\d+)?")
_UNITS = {"s|sec|seconds": 1.0, "ms|millis|milliseconds": 1e3, "us|µs|micros|microseconds": 1e6}
_SAME_RATE = 0.06


def measured_rate(label: str, cells: list[str]) -> float | None:
    """In Hz, or None if the times do not tell. Pauses are left out, and the times may be coarse."""
    if number_in(cells[0]) is None:
        seconds = np.array([_time_of_day(cell) for cell in cells])
    else:
        seconds = np.array([math.nan if (time := number_in(cell)) is None else time for cell in cells])
        seconds /= _ticks_in_a_second(label, seconds)
    steps = np.diff(seconds)
    rises = np.flatnonzero(steps > 0)
    if len(rises) < 2:
        return None
    steps = steps[rises[0] + 1 : rises[-1] + 1]
    steps = steps[np.abs(steps) <= max(3 * np.median(steps[steps > 0]), 0.5)]
    return len(steps) / span if (span := math.fsum(steps)) > 0 else None


def settled(rate: float, documented: tuple[int, ...]) -> float:
    """A radio loses samples, so a rate that is near one of the device's own is taken for the next above."""
    near = [own for own in documented if abs(rate / own - 1) < _SAME_RATE]
    above = [own for own in near if own > 0.997 * rate]
    return min(above or near, default=round(rate) or round(rate, 3))


def _time_of_day(cell: str) -> float:
    """The date is not read, since its order varies. Midnight then passes for a pause."""
    if not (found := _TIME_OF_DAY.search(cell)):
        return math.nan
    first, second, third, fraction = found.groups()
    seconds = 60 * int(first) + int(second)
    if third or found.start():  # A spreadsheet leaves 09:41:07.3 as 41:07.3, or as a date and 09:41.
        seconds = 60 * seconds + int(third or 0)
    return seconds + float((fraction or "0").replace(",", "."))


def _ticks_in_a_second(label: str, times: Doubles) -> float:
    """As the label says, or the size of a Unix time, or as the rates of EEGs allow. NaN if none does."""
    for names, ticks in _UNITS.items():
        if re.search(rf"(?<![a-z])({names})(?![a-z])", label, re.IGNORECASE):
            return ticks
    for ticks in (1.0, 1e3, 1e6, 1e9):
        if 1e9 < times[0] / ticks < 4e9:
            return ticks
    step = abs(times[-1] - times[0]) / max(len(times) - 1, 1)
    # A step of 1 may as well count samples.
    return 1.0 if step <= 0.1 else 1e3 if step <= 20 and step != 1 else math.nan
