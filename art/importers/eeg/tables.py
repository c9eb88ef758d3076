"""An EEG as a table, as OpenBCI, BrainFlow, Emotiv and Mind Monitor write it."""

import csv
import itertools
import math
import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TextIO

import numpy as np

from ...arrays import Doubles
from ...errors import PetriError
from ...sim.systems.microbes.culture import BANDS
from ...text_files import number_in
from ..table import SUMMARY, numbers_among, separator_in
from .channels import ASK, LEAST_RATE, MOST_SAMPLES, Channel, Pick, candidates, named, recognised
from .clock import TIME_LABEL, measured_rate, settled
from .layouts import brainflow_board, by_shape, openbci_columns
from .scalp import place_of

Row = tuple[int, list[str]]
"""A line's number and its cells."""
_OPENING = 1000
"""How many rows the layout is judged by."""
_LONGEST_LINE = 100_000
_MOST_COLUMNS = 256
"""A table that is wider than this, and than it is long, lies on its side."""
_MUSE_MESSAGE = re.compile(r"([\d.]+), */muse/eeg *,(.*)")
_MUSE_RATES = (220, 256, 500)
_MOST_DROPPED = 0.1
_NO_VALUE = re.compile(r"|[+-]?(nan|inf(inity)?)|#?n/?a|null", re.IGNORECASE)
_STATED_RATE = re.compile(
    r"(?:sampl\w*[ _]*(?:rate|frequency)|\bsampling(?= *:)|\bfs)(?:\W*hz)?\W+(?:eeg_)?(\d+(?:\.\d+)?)",
    re.IGNORECASE,
)
_LISTED_LABELS = re.compile(r"labels: *([\w ]+)")
"""Emotiv's older programs name the columns among the notes."""


@dataclass
class _Table:
    heading: str
    """All that stands above the numbers."""
    labels: list[str] | None
    opening: list[Row]
    rest: Iterator[Row]

    def opening_values(self) -> Doubles:
        """Of the rows that are whole."""
        width = statistics.mode(len(row) for _, row in self.opening)
        rows = [row for _, row in self.opening if len(row) == width and numbers_among(row)]
        values = np.array([[_number(cell) for cell in row] for row in rows or [[""] * width]])
        return values[:, : 1 + np.flatnonzero(np.isfinite(values).any(axis=0)).max(initial=0)]


def read_table(file: TextIO, wanted: str | None, rate: float | None) -> list[Channel]:
    try:
        return _channels(_opened(file), wanted, rate)
    except csv.Error:
        raise PetriError("it has an unclosed quote or an endless line. Export it again.") from None


def _opened(file: TextIO) -> _Table:
    lines: Iterator[str] = itertools.islice(iter(lambda: file.readline(_LONGEST_LINE), ""), 3 * MOST_SAMPLES)
    top = list(itertools.islice(lines, _OPENING))
    if any("\0" in line for line in top[:2]):
        raise PetriError("it is not UTF-8 text. Save it as UTF-8 (in Excel, CSV UTF-8).")
    body = "".join(top[len(top) // 2 :][:20])
    lines = itertools.chain(top, lines)
    if any(map(_MUSE_MESSAGE.match, top)):
        return _muse_log(lines)
    if re.search(r"\d, -?\d+,\d+, ", body):  # OpenBCI's early programs, where the decimal mark is a comma.
        lines, body = (line.replace(", ", "\t") for line in lines), body.replace(", ", "\t")
    separator = separator_in(body) if re.search(r"[\t;|, ]", body.strip()) else "\t"
    reader = csv.reader((line.strip(" \n") for line in lines), delimiter=separator, skipinitialspace=True)
    rest = ((reader.line_num, row) for row in reader if "".join(row).strip() and not SUMMARY.match(row[0]))
    rows = list(itertools.islice(rest, _OPENING))
    usual = statistics.median_high([numbers_among(row) for _, row in rows[len(rows) // 2 :][:20]] or [0])
    if not usual:
        raise PetriError("it has no table of numbers. Save it as CSV, with a column for each channel.")
    if usual > max(len(rows), _MOST_COLUMNS):
        raise PetriError(
            "its rows are channels and its columns are moments. Transpose it, to a column for each channel."
        )
    first = next(k for k, (_, row) in enumerate(rows) if 2 * numbers_among(row) > usual)
    heading, opening = "\n".join(separator.join(row) for _, row in rows[:first]), rows[first:]
    cells = [*filter(None, opening[0][1])]
    if usual > 2 and cells == [*map(str, range(len(cells)))]:
        opening = opening[1:] or opening  # Numbered headings, as pandas writes them.
    return _Table(heading, _labels(heading, [row for _, row in rows[:first]], usual), opening, rest)


def _muse_log(lines: Iterator[str]) -> _Table:
    """Muse's own tools log every sensor in turn. The four electrodes come before any auxiliary inputs."""
    messages = enumerate(map(_MUSE_MESSAGE.match, lines), 1)
    rows = ((line, [found[1], *found[2].split(",")[:4]]) for line, found in messages if found)
    labels = ["Time", "RAW_TP9", "RAW_AF7", "RAW_AF8", "RAW_TP10"]
    return _Table("", labels, list(itertools.islice(rows, _OPENING)), rows)


def _labels(heading: str, above: list[list[str]], usual: int) -> list[str] | None:
    if (found := _LISTED_LABELS.search(heading)) and len(found[1].split()) >= usual:
        return found[1].split()
    full = [
        row
        for row in above
        if len([*filter(str.strip, row)]) >= usual and not _STATED_RATE.search(" ".join(row))
    ]
    labels = max(reversed(full), key=lambda row: (sum(map(bool, map(place_of, row))), len(row)), default=None)
    return labels and [label.strip(" \t%#") for label in labels]


def _channels(table: _Table, wanted: str | None, rate: float | None) -> list[Channel]:
    labels, picks = table.labels, []
    documented: tuple[int, ...] = ()
    clock = next((k for k, label in enumerate(labels or []) if TIME_LABEL.match(label)), None)
    if labels is None:
        values = table.opening_values()
        labels = [f"column {k + 1}" for k in range(values.shape[1])]
        columns = openbci_columns(table.heading, values)
        if not columns and (board := brainflow_board(values)):
            columns, documented, clock = board.columns, board.rates, len(labels) - 2
        picks = [Pick(k, labels[k], None) for k in columns or ()]
    if any(re.fullmatch(r"(?i)(raw|delta)[ _]tp9", label) for label in labels):
        documented = _MUSE_RATES
        if _bands_of(labels) and not _has_waves(table, labels, clock, rate):
            return _band_channels(table, labels, wanted)
    picks = named(labels, wanted) if wanted else picks or _picked(table, labels, clock)
    if not picks:
        raise PetriError(f"none of its columns is named like an electrode. {ASK}")
    values, times = _read_columns(table, [pick.column for pick in picks], clock)
    if not rate and (stated := _STATED_RATE.search(table.heading)):
        rate = float(stated[1])
    rate = rate or settled(_clock_rate("" if clock is None else labels[clock], times), documented)
    whole = np.isfinite(values).mean(axis=0) >= 0.5
    if not whole.any():
        raise PetriError(f"{picks[0].label} holds no numbers. {ASK}")
    kept = np.isfinite(values[:, whole]).all(axis=1)
    if 1 - kept.mean() > _MOST_DROPPED:
        worst = picks[int(np.where(whole, np.isnan(values).sum(axis=0), 0).argmax())].label
        raise PetriError(
            f"{worst} has too many empty cells. Leave it out by naming the others in eeg_channels=."
        )
    return [
        Channel(pick.label, pick.place, rate, values[kept, k] if whole[k] else np.empty(0))
        for k, pick in enumerate(picks)
    ]


def _picked(table: _Table, labels: list[str], clock: int | None) -> list[Pick]:
    labels = ["" if k == clock else label for k, label in enumerate(labels)]
    if not (picks := recognised(labels)):
        values = table.opening_values()
        return by_shape(candidates(labels[: values.shape[1]]), values)
    seen: dict[object, str] = {}
    for pick in picks:
        if pick.place in seen:
            raise PetriError(f"{seen[pick.place]} and {pick.label} are at one place on the scalp. {ASK}")
        seen[pick.place or pick.column] = pick.label
    return picks


def _clock_rate(label: str, times: list[str]) -> float:
    if times and (rate := measured_rate(label, times)):
        return rate
    reason = (
        f"its times run from {times[0][:30]!r} to {times[-1][:30]!r}, which does not tell its rate"
        if times
        else "it has no column of times or line `sample rate = N`"
    )
    raise PetriError(f"{reason}. Give the samples in a second, as in eeg_rate=256.")


def _number(cell: str) -> float:
    try:
        number = float(cell)
    except ValueError:
        number = math.nan if (read := number_in(cell)) is None else read
    return number if math.isfinite(number) else math.nan


def _cell(row: list[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _read_columns(table: _Table, columns: list[int], clock: int | None) -> tuple[Doubles, list[str]]:
    """Their numbers, NaN where lost, and the times. Rows with none, as for a blink, are skipped."""
    values, times, count = np.empty((MOST_SAMPLES, len(columns))), [], 0
    for line, row in itertools.chain(table.opening, table.rest):
        numbers = [_number(row[k]) if k < len(row) else math.nan for k in columns]
        if math.isnan(sum(numbers)):
            lacking = [k for k, number in zip(columns, numbers, strict=True) if math.isnan(number)]
            if len(lacking) == len(columns):
                continue
            for k in lacking:
                if not _NO_VALUE.fullmatch(found := _cell(row, k)) and found not in ("-", "+"):
                    raise PetriError(
                        f"line {line}: column {k + 1} has {found[:20]!r}, not a number. Mend that row."
                    )
        values[count] = numbers
        if clock is not None:
            times.append(_cell(row, clock))
        if (count := count + 1) == MOST_SAMPLES:
            break
    if not count:
        found = _cell(table.opening[-1][1], columns[0])[:20]
        raise PetriError(
            f"column {columns[0] + 1} has cells like {found!r}, not numbers. "
            "Save it without thousands separators or units, or name other columns in eeg_channels=."
        )
    return values[:count], times


def _bands_of(labels: list[str]) -> dict[int, list[int]]:
    """Mind Monitor's five columns for each electrode, by the first of them."""
    folded = [label.casefold().replace(" ", "_") for label in labels]
    sites = [label.removeprefix("delta_") for label in folded if label.startswith("delta_")]
    groups = [[f"{band}_{site}" for band in BANDS] for site in sites]
    return {folded.index(group[0]): [*map(folded.index, group)] for group in groups if {*group} <= {*folded}}


def _has_waves(table: _Table, labels: list[str], clock: int | None, rate: float | None) -> bool:
    """Unless it records constantly, the app writes a row a second, and its raw columns say nothing."""
    raw = [k for k, label in enumerate(labels) if label.upper().startswith(("RAW_", "RAW "))]
    if not raw:
        return False
    times = [_cell(row, clock) for _, row in table.opening if clock is not None and _cell(row, raw[0])]
    measured = measured_rate("", times) if times else None
    return (measured or rate or _clock_rate("", times)) >= LEAST_RATE


def _band_channels(table: _Table, labels: list[str], wanted: str | None) -> list[Channel]:
    bands = _bands_of(labels)
    sites = [label[len("delta_") :] if k in bands else "" for k, label in enumerate(labels)]
    picks = named(sites, wanted) if wanted else recognised(sites)
    if not picks or any(pick.column not in bands for pick in picks):
        raise PetriError("it holds only band powers. Name its electrodes, as in eeg_channels=[AF7,AF8].")
    values, _ = _read_columns(table, [k for pick in picks for k in bands[pick.column]], None)
    channels = []
    for pick, rows in zip(picks, np.split(values, len(picks), axis=1), strict=True):
        worn = np.isfinite(rows).all(axis=1) & rows.any(axis=1)  # Zeros are written until there is contact.
        channels.append(Channel(pick.label, pick.place, 0, rows[worn]))
    return channels
