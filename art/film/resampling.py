"""A recording resampled at any times, which a style draws as it would the recording itself."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Doubles, Floats, Integers, Ints, Longs, Numbers
from ..draw.derived import DerivedRecording
from ..draw.easing import eased_in_kernel
from ..jit import helper, kernel
from ..recording import Recording

f32 = np.float32
_AT_ONCE = 128
"""So many individuals are followed through all the times together, and their past stays in the cache."""


@dataclass(frozen=True)
class Lifespans:
    """When each individual shows. Arrays are by id, and times are in recorded frames."""

    enters: Doubles
    leaves: Doubles
    early: Doubles
    """How long it waits at its first place, at most a frame."""
    late: Doubles
    """How long it lingers at its last."""
    rise: Doubles
    """How long it takes to grow to full presence."""
    fall: Doubles


class ResampledRecording(DerivedRecording):
    """Frame j shows individual i at `times[j] + leads[i]`.

    The column `presence`, from 0 to 1 for each row, tells how far an individual has faded in or out.
    It is multiplied by the frame's entry in `weights`; without those there is no such column.
    A source that fades individuals itself, in a channel `presence`, has that multiplied in, and a trail
    fades with its owner.
    The column `crowd` is the usual head count, if one is given.
    """

    def __init__(
        self,
        source: Recording,
        spans: Lifespans,
        times: Doubles,
        weights: Doubles | None = None,
        leads: Doubles | None = None,
        crowd: int = 0,
    ) -> None:
        self.fingerprint, self.recipe, self.world = source.fingerprint, source.recipe, source.world
        self.individuals = source.individuals
        held = source.columns
        lead = np.zeros(len(spans.enters)) if leads is None else leads
        earliest, latest = spans.enters - spans.early, spans.leaves + spans.late
        chosen = np.flatnonzero((times[-1] + lead > earliest) & (times[0] + lead < latest))
        parts = [part[chosen].astype(float) for part in (lead, spans.enters, spans.leaves, earliest, latest)]
        with np.errstate(divide="ignore"):
            parts += [1 / part[chosen].astype(float) for part in (spans.rise, spans.fall)]
        wraps = held.get("wraps", _NO_WRAPS)
        ends, ids, positions, turns, presence, rows, blend = _resample(
            np.append(0, held["ends"]),
            held["ids"],
            held["positions"],
            wraps,
            np.array(source.world.size, f32),
            times,
            chosen,
            tuple(parts),
            len(lead),
        )
        self.origin, self.origin_rows, self.blend = source, rows, blend
        # Individuals on their own clocks share no moment, so what they share stays as it ended.
        shared = np.clip(
            times if leads is None else np.full_like(times, spans.leaves.max()), 0, len(source) - 1
        )
        frames = np.arange(len(source))
        self.steps = np.interp(shared, frames, source.steps).astype(np.int64)
        self.census = {name: np.interp(shared, frames, data) for name, data in source.census.items()}
        columns: dict[str, Any] = {
            **held,
            **{f"census.{name}": data for name, data in self.census.items()},
            **{f"field.{name}": _Between(data, shared) for name, data in source.group("field").items()},
            **{
                f"channel.{name}": _channel(data, rows, blend)
                for name, data in source.group("channel").items()
            },
            "steps": self.steps,
            "ends": ends,
            "ids": ids,
            "positions": positions,
        }
        if crowd:
            columns["crowd"] = np.full(len(times), crowd)
        if "wraps" in held:
            columns["wraps"] = turns
        if weights is not None:
            columns["presence"] = presence * weights.astype(f32).repeat(np.diff(ends, prepend=0))
            if (shown := columns.get("channel.presence")) is not None:
                latest, now = np.ones(len(lead), f32), slice(ends[-2] if len(ends) > 1 else 0, None)
                latest[ids] = held["channel.presence"][rows[:, 1]]
                latest[ids[now]] = shown[now]
                columns["presence"] *= np.minimum(shown, latest[ids])
        for name in ("ends", "ids", "positions", *(["wraps"] if "wraps" in held else [])):
            columns[name].flags.writeable = False  # As on disk, so that kernels need no second version.
        self.columns = columns


_NO_WRAPS = np.zeros((0, 2), np.int32)
_NO_WRAPS.flags.writeable = False


class _Between:
    """A field between its frames. Only the frames that are asked for are worked out."""

    def __init__(self, frames: Numbers, times: Doubles) -> None:
        self.frames, self.times = frames, times
        self.shape, self.dtype, self.ndim = (len(times), *frames.shape[1:]), frames.dtype, frames.ndim

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, index: int | slice | Integers | tuple[int | slice, ...]) -> Numbers:
        when, *rest = index if isinstance(index, tuple) else (index,)
        times = np.asarray(self.times[when])
        before = times.astype(np.intp)
        share = (times - before).astype(f32).reshape(*times.shape, *[1] * (self.ndim - 1))
        if self.ndim == 3 and self.shape[2] <= 3:  # A list of places, such as food. Each changes at a stroke.
            share = (share > (np.arange(self.shape[1]) * 0.618034 % 1)[:, None]).astype(f32)
        after = np.minimum(before + 1, len(self.frames) - 1)
        values = self.frames[before] * (1 - share) + self.frames[after] * share
        values = values if self.dtype.kind == "f" else values.round()
        return values.astype(self.dtype)[(*[slice(None)] * times.ndim, *rest)]


def _channel(data: Numbers, rows: Longs, blend: Floats) -> Numbers:
    before, after = data[rows[:, 0]], data[rows[:, 1]]
    share = blend.reshape(-1, *[1] * (data.ndim - 1))
    if data.dtype.kind != "f":
        return np.where(share < 0.5, before, after)
    return (before + (after - before) * share).astype(data.dtype)


@kernel
def lifetimes(ends: Longs, ids: Ints, individuals: int, first: int, last: int) -> tuple[Doubles, Doubles]:
    """The first and last of these frames in which each individual is seen; out of order if it is not."""
    enters, leaves = np.full(individuals, np.inf), np.full(individuals, -np.inf)
    for frame in range(first, last + 1):
        for one in ids[ends[frame - 1] if frame else 0 : ends[frame]]:
            enters[one], leaves[one] = min(enters[one], frame), frame
    return enters, leaves


@helper
def _row_of(one: int, frame: int, starts: Longs, ids: Ints, everyone: int, known: int) -> int:
    """Where an individual lies in a frame. `known` is a row found earlier, which may narrow the search."""
    low, high = starts[np.uintp(frame)], starts[np.uintp(frame + 1)] - 1
    if high - low + 1 == everyone:
        return low + one
    if low <= known <= high and ids[known] <= one:
        low, high = known, min(high, known + one - ids[known])
        for _ in range(2):
            low += low < high and ids[low] < one
        if ids[low] == one:
            return low
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if ids[middle] < one else (low, middle)
    return low


@kernel
def _resample(
    starts: Longs,
    ids: Ints,
    positions: Floats,
    wraps: Ints,
    size: Floats,
    times: Doubles,
    chosen: Integers,
    parts: tuple[Doubles, ...],
    everyone: int,
) -> tuple[Longs, Ints, Floats, Ints, Floats, Longs, Floats]:
    """Catmull-Rom through each individual's own positions, unwrapped."""
    leads, entries, exits, earliest, latest, rising, falling = parts
    new_ends, count = np.empty(len(times), np.int64), 0
    for frame in range(len(times)):
        for member in range(len(chosen)):
            time = times[frame] + leads[member]
            count += (time > earliest[member]) & (time < latest[member])
        new_ends[frame] = count
    axes = positions.shape[1]
    new_ids, places = np.empty(count, np.int32), np.empty((count, axes), f32)
    turns = np.empty((count if len(wraps) else 0, axes), np.int32)
    presence, blend, rows = np.empty(count, f32), np.empty(count, f32), np.empty((count, 2), np.int64)
    near, filled = (0, 0, 0, 0), np.zeros(len(times), np.uintp)
    for frame in range(1, len(times)):
        filled[frame] = new_ends[frame - 1]
    for turn in range(-(-len(chosen) // _AT_ONCE) * len(times)):
        frame, begin = turn % len(times), turn // len(times) * _AT_ONCE
        row = filled[frame]
        for member in range(np.uintp(begin), np.uintp(min(begin + _AT_ONCE, len(chosen)))):
            time, enters, leaves = times[frame] + leads[member], entries[member], exits[member]
            if not earliest[member] < time < latest[member]:
                continue
            one, held = chosen[member], min(max(time, enters), leaves)
            at, first, last = int(held), int(enters), int(leaves)
            t = f32(held - at)
            near = (
                _row_of(one, max(at - 1, first), starts, ids, everyone, near[0]),
                _row_of(one, at, starts, ids, everyone, near[1]),
                _row_of(one, min(at + 1, last), starts, ids, everyone, near[2]),
                _row_of(one, min(at + 2, last), starts, ids, everyone, near[3]),
            )
            a, b, c, d = np.uintp(near[0]), np.uintp(near[1]), np.uintp(near[2]), np.uintp(near[3])
            before = f32(-0.5) * t * (f32(1) - t) * (f32(1) - t)
            after = t * (f32(0.5) + t * (f32(2) - f32(1.5) * t))
            beyond = f32(-0.5) * t * t * (f32(1) - t)
            for axis in range(axes):
                here = positions[b, axis]
                place = here + before * (positions[a, axis] - here)
                place += after * (positions[c, axis] - here) + beyond * (positions[d, axis] - here)
                if len(wraps):
                    lap = wraps[b, axis]
                    place += size[axis] * (
                        before * f32(wraps[a, axis] - lap)
                        + after * f32(wraps[c, axis] - lap)
                        + beyond * f32(wraps[d, axis] - lap)
                    )
                    over = np.floor(place / size[axis])
                    place, turns[row, axis] = place - over * size[axis], lap + int(over)
                places[row, axis] = place
            arrived = (time - earliest[member]) * rising[member]
            staying = (latest[member] - time) * falling[member]
            whole = min(arrived, staying) >= 1
            presence[row] = 1.0 if whole else eased_in_kernel(arrived) * eased_in_kernel(staying)
            new_ids[row], blend[row], rows[row, 0], rows[row, 1] = one, t, b, c
            row += np.uintp(1)
        filled[frame] = row
    return new_ends, new_ids, places, turns, presence, rows, blend
