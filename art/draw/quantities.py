"""Numbers that individuals have at each moment, such as speed, and their usual ranges.

All are measured on the recording that was simulated. A film reads between its frames.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Flags, Floats, Longs, Numbers
from ..errors import PetriError, suggest
from ..recording import Columns, Recording
from ..velocity import velocities
from .crowding import crowding_of
from .derived import DerivedRecording

MEASURED = ("species", "speed", "age", "heading", "crowding", "depth")
"""What every system has. Its own channels and traits come on top."""
Measure = Callable[[Recording, int], Numbers]
"""It gives a quantity for everyone in a frame."""
_SAMPLED_FRAMES, _OUTLIERS = 12, 0.02


def own_quantities(channels: Columns, traits: Columns) -> dict[str, tuple[str, Numbers]]:
    """A system's own, by name: whether each is a channel or a trait, and its values.

    `trait.speed` reaches one whose bare name is taken, and `arms.0` one part of a trait that has several.
    """
    found: dict[str, tuple[str, Numbers]] = {}
    for kind, columns in (("channel", channels), ("trait", traits)):
        for name, data in columns.items():
            parts = {name: data} if data.ndim == 1 else {f"{name}.{n}": part for n, part in enumerate(data.T)}
            for key, part in parts.items():
                if part.ndim == 1 and name not in ("species", "birth", "death", "parents"):
                    found[f"{kind}.{key}" if key in MEASURED or key in found else key] = kind, part
    return found


def own_name(typed: str, known: Iterable[str], key: str) -> str:
    """The name under which `own_quantities` lists what was typed at `key`."""
    for name in (typed, re.sub(r"^(channel|trait)\.", "", typed)):
        if name in known:
            return name
    raise PetriError(f"{key} cannot be {typed!r}. {suggest(typed, [*MEASURED, *known])}")


def values_of(recording: Recording, frames: range, name: str, key: str) -> Floats:
    """Any quantity but species and depth, for each row of these frames. `key` is where the user named it."""
    values = _at_rows(recording, recording.rows(frames[0], frames[-1]), name, key)
    return np.angle(values, deg=True) % np.float32(360) if name == "heading" else values.copy()


def usual_range(recording: Recording, frames: range, name: str, key: str) -> tuple[float, float] | None:
    """Where all but the outliers lie in these frames, or None if the quantity does not vary there."""
    ranges = _ranges.setdefault(recording, {})
    if (name, frames) not in ranges:
        sampled = np.unique(np.linspace(frames[0], frames[-1], _SAMPLED_FRAMES).round().astype(int))
        values = np.concatenate([values_of(recording, range(one, one + 1), name, key) for one in sampled])
        tried = (np.quantile(values, [cut, 1 - cut]).tolist() for cut in (_OUTLIERS, 0) if len(values))
        ranges[name, frames] = next(((low, high) for low, high in tried if low < high), None)
    return ranges[name, frames]


class _Column(NamedTuple):
    """A quantity for each row of a recording. A frame is measured when it is first asked for, and once."""

    measure: Measure
    values: Numbers
    measured: Flags


_columns: WeakKeyDictionary[Recording, dict[str, _Column]] = WeakKeyDictionary()
_ranges: WeakKeyDictionary[Recording, dict[tuple[str, range], tuple[float, float] | None]] = (
    WeakKeyDictionary()
)


def _at_rows(recording: Recording, rows: slice | Longs, name: str, key: str) -> Numbers:
    if isinstance(recording, DerivedRecording):
        before, after = _at_rows(recording.origin, recording.origin_rows[rows], name, key).T
        return (before + (after - before) * recording.blend[rows].T).T
    held = _columns.setdefault(recording, {})
    if name not in held:
        # Directions are complex numbers, so that halfway from 359 degrees to 1 is not 180.
        values = np.empty(len(recording.columns["ids"]), np.complex64 if name == "heading" else np.float32)
        held[name] = _Column(_measure(recording, name, key), values, np.zeros(len(recording), bool))
    measure, values, measured = held[name]
    if isinstance(rows, slice):
        ends = [rows.start, rows.stop - 1]
    else:
        ends = [rows.min(initial=len(values)), rows.max(initial=-1)]
    first, last = np.searchsorted(recording.columns["ends"], ends, side="right")
    for frame in (first + np.flatnonzero(~measured[first : last + 1])).tolist():
        values[recording.rows(frame, frame)], measured[frame] = measure(recording, frame), True
    return values[rows]


def _measure(recording: Recording, name: str, key: str) -> Measure:
    if name == "speed":
        return lambda source, frame: np.sqrt(np.einsum("ij,ij->i", *[velocities(source, frame)] * 2))
    if name == "heading":
        return lambda source, frame: velocities(source, frame)[:, :2].copy().view(np.complex64)[:, 0]
    if name == "age":
        return _ages
    if name == "crowding":
        return crowding_of(recording)
    known = own_quantities(recording.group("channel"), recording.individuals)
    kind, data = known[own_name(name, known, key)]
    if kind == "trait":
        return lambda source, frame: np.nan_to_num(data[_ids(source, frame)])
    return lambda source, frame: np.nan_to_num(data[source.rows(frame, frame)])


def _ages(recording: Recording, frame: int) -> Numbers:
    ids, fixed = _ids(recording, frame), recording.individuals.get("fixed_age")
    ages = recording.steps[frame] - recording.individuals["birth"][ids]
    return ages if fixed is None else np.where(fixed[ids] < 0, ages, fixed[ids])


def _ids(recording: Recording, frame: int) -> Numbers:
    return recording.columns["ids"][recording.rows(frame, frame)]
