"""Reading the signals of an EEG from EDF, BDF or CSV."""

import contextlib
import csv
import itertools
import math
import re
import warnings
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import edfio
import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..errors import PetriError
from ..text_files import number_in
from .scalp import place_of

MOST_SAMPLES = 131_072
"""Of each channel. The rest of a longer recording is not used."""
USUAL_RATE = 256
_LARGEST_BDF = 2e9
"""Unlike EDF, it is read whole."""
_MOST_HEADING_LINES = 100
_TIME = re.compile(r"\W*(time|t\b|t_|sec|ms\b|millis)", re.IGNORECASE)
_NOT_BRAIN = re.compile(
    r"status|marker|trigger|event|index|sample|counter|epoch|time|accel|gyro|battery|other|analog"
    r"|e[ckom]g|resp|delta|theta|alpha|beta|gamma|hsi|^$",
    re.IGNORECASE,
)
_STATED_RATE = re.compile(r"(?:sampl\w*[ _]*(?:rate|frequency)|\bfs)\W+(\d+(?:\.\d+)?)", re.IGNORECASE)


@dataclass(frozen=True)
class Channel:
    label: str
    rate: float
    samples: NDArray[np.float64]


def read_channels(path: Path) -> list[Channel]:
    """The channels that hold brain waves: those named for electrodes or, if none is, all that might."""
    suffix = path.suffix.lower()
    if not path.is_file():
        raise PetriError(f"eeg={path}: there is no such file.")
    if suffix in (".edf", ".bdf"):
        return _read_european(path)
    if suffix in (".csv", ".tsv", ".txt"):
        return _read_table(path)
    raise PetriError(f"eeg={path}: give an .edf, .bdf or .csv file.")


def _of_the_brain(labels: list[str]) -> list[int]:
    possible = [index for index, label in enumerate(labels) if not _NOT_BRAIN.search(label)]
    return [index for index in possible if place_of(labels[index])] or possible


def _read_european(path: Path) -> list[Channel]:
    kind = path.suffix[1:].upper()
    if kind == "BDF" and path.stat().st_size > _LARGEST_BDF:
        raise PetriError(f"{path} is over {_LARGEST_BDF / 1e9:.0f} GB. Export its first few minutes.")
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as a last record cut short.
            signals = (edfio.read_bdf(path) if kind == "BDF" else edfio.read_edf(path)).signals
            chosen = [signals[index] for index in _of_the_brain([signal.label for signal in signals])]
            return [
                Channel(one.label, one.sampling_frequency, one.data[:MOST_SAMPLES].copy()) for one in chosen
            ]
    except (ValueError, LookupError, ArithmeticError, TypeError, UnboundLocalError):
        # The library's message could quote the header, which can name a patient.
        raise PetriError(f"{path} is damaged, or is not {kind}. Export it again.") from None


def _number(cell: str) -> float:
    return math.nan if (number := number_in(cell)) is None else number


def _numbers_in(row: list[str]) -> int:
    return sum(math.isfinite(_number(cell)) for cell in row)


def _read_table(path: Path) -> list[Channel]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        lines = list(itertools.islice(file, 2 * MOST_SAMPLES + _MOST_HEADING_LINES))
    body = lines[len(lines) // 2 :][:20]
    separator = next((mark for mark in "\t;|," if any(mark in line for line in body)), " ")
    try:
        table = csv.reader((line.strip(" \n") for line in lines), delimiter=separator, skipinitialspace=True)
        rows = [(line, row) for line, row in enumerate(table, 1) if "".join(row).strip()]
    except csv.Error:
        rows = []
    usual = _numbers_in(rows[len(rows) // 2][1]) if rows else 0
    if not usual:
        raise PetriError(
            f"{path} has no table of numbers. Save it as UTF-8 CSV, with a column for each channel."
        )
    first = next(index for index, (_, row) in enumerate(rows) if 2 * _numbers_in(row) > usual)
    heading, rows = rows[:first], rows[first:][:MOST_SAMPLES]
    while not _numbers_in(rows[-1][1]):
        rows.pop()
    full = (row for _, row in heading if len([*filter(str.strip, row)]) >= usual)
    labels = max(full, key=lambda row: (sum(map(bool, map(place_of, row))), len(row)), default=None)
    labels = [label.strip() for label in labels] if labels else ["channel"] * len(rows[0][1])

    def cells(column: int) -> list[str]:
        return [row[column].strip() if column < len(row) else "" for _, row in rows]

    clock = next((cells(index) for index, label in enumerate(labels) if _TIME.match(label)), None)
    rate = _rate(path, "".join(lines[: rows[0][0] - 1]), clock)
    channels = []
    for column in _of_the_brain(["" if _TIME.match(label) else label for label in labels]):
        samples = np.array([_number(cell) for cell in cells(column)])
        missing = np.flatnonzero(~np.isfinite(samples))
        if 0 < len(missing) < len(rows) / 2:
            line, found = rows[missing[0]][0], cells(column)[missing[0]][:20]
            raise PetriError(
                f"{path}, line {line}: column {column + 1} has {found!r}, not a number. Mend that row."
            )
        if not len(missing) and not (np.diff(samples) > 0).all():  # What only rises is a clock or a counter.
            channels.append(Channel(labels[column], rate, samples))
    return channels


def _rate(path: Path, heading: str, clock: list[str] | None) -> float:
    """Samples in a second: as the heading states it, or from a column of seconds, milliseconds or dates."""
    if stated := _STATED_RATE.search(heading):
        return float(stated[1])
    if clock is None:
        progress.note(f"{path} has no time column or `sample rate = N` line, so {USUAL_RATE} Hz is assumed.")
        return USUAL_RATE
    span = _number(clock[-1]) - _number(clock[0])
    if span > 0.1 * len(clock):  # No EEG is that slow, so these are milliseconds.
        span /= 1000
    elif math.isnan(span):
        with contextlib.suppress(ValueError, TypeError):
            span = (datetime.fromisoformat(clock[-1]) - datetime.fromisoformat(clock[0])).total_seconds()
    if not span > 0:
        raise PetriError(
            f"{path}: the time column runs from {clock[0][:30]!r} to {clock[-1][:30]!r}. "
            "It must rise, in seconds, milliseconds or ISO dates."
        )
    return round((len(clock) - 1) / span)
