"""Paths that close: each individual ends where one of its own kind began, and carries on as that one."""

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Floats, Integers
from ..draw.easing import eased
from ..draw.unrolling import unwrapped
from ..organisms.lattice import lengths, shortest
from ..recording import Recording

_MOST_AT_ONCE = 1200
"""A larger group is matched in halves, since an assignment's cost grows with the cube."""
_STEPS_ACROSS = 4096
"""Places are rounded to so many steps across the whole, so that every machine finds the same match."""
_LOOK_AHEAD = 3
"""In frames: a difference in velocity counts as much as the gap that it would open in this time."""
_EASING = 8
"""The frames on each side of the join over which velocities are brought to agree."""


@dataclass(frozen=True)
class Match:
    """How some individuals lie at the end of a stretch, against its start. Arrays have a row for each."""

    stretch: range
    """The frame after its last is the one that is matched with its first."""
    ids: Integers
    successor: Integers
    """The row of the one that it carries on as."""
    gaps: Doubles
    """From its end to its successor's start."""
    laps: Doubles
    """The whole periods between those two, in a world that wraps."""
    veering: Doubles
    """Its successor's first velocity less its own last."""

    @property
    def gap(self) -> float:
        return float(lengths(self.gaps).mean())


@dataclass(frozen=True)
class ClosedPaths:
    match: Match
    places: Floats
    """(frames, individuals, axes), unwrapped."""
    correction: float
    """The distance by which they were moved, over the distance that they went by themselves."""

    def over(self, frames: range) -> tuple[Floats, Integers]:
        """Their places in any frames, counted from the stretch's start, and whose part each then plays."""
        length, successor, laps = len(self.places), self.match.successor, self.match.laps
        predecessor = np.argsort(successor, kind="stable")
        rows: Integers = np.arange(len(successor))
        shift, first = np.zeros_like(laps), frames[0] // length
        for _ in range(-first):
            rows = predecessor[rows]
            shift = shift - laps[rows]
        parts, whose = [], []
        for lap in range(first, frames[-1] // length + 1):
            own = slice(max(frames[0] - lap * length, 0), frames.stop - lap * length)
            parts.append(self.places[own][:, rows] + shift.astype(np.float32))
            whose.append(np.broadcast_to(self.match.ids[rows], parts[-1].shape[:2]))
            rows, shift = successor[rows], shift + laps[rows]
        return np.concatenate(parts), np.concatenate(whose)


def rows_of(recording: Recording, frame: int, ids: Integers) -> Integers:
    """Of individuals who are all in the frame."""
    rows = recording.rows(frame, frame)
    return rows.start + np.searchsorted(recording.columns["ids"][rows], ids)


def places_of(recording: Recording, frame: int, ids: Integers) -> Doubles:
    return unwrapped(recording, rows_of(recording, frame, ids))


def alive_through(recording: Recording, stretch: range) -> Integers:
    """The ids of those who are there from its start to the frame after its last."""
    return np.intersect1d(recording.frame(stretch.start).ids, recording.frame(stretch.stop).ids)


def period_of(recording: Recording) -> Doubles | None:
    return np.array(recording.world.size) if recording.world.boundary == "periodic" else None


def match_of(recording: Recording, stretch: range, ids: Integers) -> Match:
    """The assignment, within each species, that leaves the least squared gaps in place and velocity."""
    period, species = period_of(recording), recording.individuals["species"][ids]
    start, second, last, end = (
        places_of(recording, frame, ids)
        for frame in (stretch.start, stretch.start + 1, stretch.stop - 1, stretch.stop)
    )
    # Both velocities are moved half a frame, to the join itself.
    leaving, arriving = second - start, end - last
    if len(stretch) > 1:
        leaving += (2 * second - start - places_of(recording, stretch.start + 2, ids)) / 2
        arriving += (end - 2 * last + places_of(recording, stretch.stop - 2, ids)) / 2
    states = np.array([np.hstack([end, _LOOK_AHEAD * arriving]), np.hstack([start, _LOOK_AHEAD * leaving])])
    places = states[..., : start.shape[1]]
    if period is not None:
        places %= period
    unit = math.ldexp(1 / _STEPS_ACROSS, math.frexp(np.ptp(places))[1])
    ends, starts = np.rint(states / unit)
    repeats = None if period is None else np.rint(period / unit).clip(1)
    successor = np.empty(len(ids), np.intp)
    for kind in np.unique(species):
        rows = np.flatnonzero(species == kind)
        successor[rows] = rows[_assigned(ends[rows], starts[rows], repeats)]
    gaps = shortest(start[successor] - end, period)
    return Match(stretch, ids, successor, gaps, end + gaps - start[successor], leaving[successor] - arriving)


def _assigned(ends: Doubles, starts: Doubles, period: Doubles | None) -> Integers:
    from scipy.optimize import linear_sum_assignment

    if len(ends) > _MOST_AT_ONCE:
        axis, half, found = np.ptp(ends, axis=0).argmax(), len(ends) // 2, np.empty(len(ends), np.intp)
        first, second = (np.argsort(states[:, axis], kind="stable") for states in (ends, starts))
        for part in (slice(half), slice(half, None)):
            found[first[part]] = second[part][_assigned(ends[first[part]], starts[second[part]], period)]
        return found
    costs = np.zeros((len(ends), len(ends)))
    for axis in range(ends.shape[1]):
        repeat = period[axis] if period is not None and axis < len(period) else None
        costs += np.square(shortest(starts[:, axis] - ends[:, axis, None], repeat))
    return np.asarray(linear_sum_assignment(costs)[1], np.intp)


def closed(recording: Recording, match: Match, glide: float | None = None) -> ClosedPaths:
    """The gaps are spread over the whole stretch, or crossed in its last share `glide`."""
    stretch, length = match.stretch, len(match.stretch)
    predecessor = np.argsort(match.successor, kind="stable")
    easing = min(_EASING, length / 2)
    places = np.empty((length, *match.gaps.shape), np.float32)
    travelled, moved, before = 0.0, 0.0, None
    for frame in range(length + 1):
        true, share, left = (
            places_of(recording, stretch.start + frame, match.ids),
            frame / length,
            length - frame,
        )
        if glide:
            change = match.gaps * eased(1 + (share - 1) / glide)
        else:  # The two halves meet in the middle of the gap, so nobody is moved by more than half of it.
            change = (match.gaps * eased(share) - match.gaps[predecessor] * eased(1 - share)) / 2
        change -= match.veering * (left * max(1 - left / easing, 0) ** 2 / 2)
        change -= match.veering[predecessor] * (frame * max(1 - frame / easing, 0) ** 2 / 2)
        if before:
            travelled += lengths(true - before[0]).sum()
            moved += lengths(change - before[1]).sum()
        before = true, change
        if frame < length:
            places[frame] = true + change
    return ClosedPaths(match, places, float(moved / max(travelled, moved, 1e-30)))
