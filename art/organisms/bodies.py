"""The bodies in one frame.

Close individuals of one species make a clump. Clumps that hold each other by the rules, and have stayed
together, make a body. Both steps work on cells of a grid, so a crowd costs no more than the room it fills.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Integers
from ..recording import Recording
from .bonds import bound_groups
from .clumps import DUST, REACH, clumps_of
from .gaps import parted_at_gaps
from .lattice import Lattice, grouped, lengths, means
from .motion import displacement, frame_apart
from .scales import Scales, pulls_at, scales_of

LEAST_BODY, LEAST_ORGAN = 8, 4
_MEMORY = 30
"""Steps."""


@dataclass(frozen=True)
class Bodies:
    """Each array has a row for each individual in the frame."""

    ids: Integers
    species: Integers
    body: Integers
    """From 0, the largest first. Dust is -1."""
    organ: Integers
    """From 0 across all bodies. It is -1 for dust, and for a body's loose members."""
    positions: Doubles
    """In a world that wraps they are moved by whole periods, so that each body is whole."""

    @property
    def count(self) -> int:
        return int(self.body.max(initial=DUST)) + 1


def bodies_in(recording: Recording, frame: int = -1, scales: Scales | None = None) -> Bodies:
    """Earlier frames, where there are any, tell what stays together from what only passes."""
    scales = scales or scales_of(recording)
    now = recording.frame(frame)
    frame %= len(recording)
    lattice = Lattice(recording.world, scales.reach / REACH)
    points, species = lattice.snapped(now.positions), now.species.astype(np.intp)
    body, organ = np.full((2, len(points)), DUST)
    room = _room(recording) / float(np.prod([lattice.unit] * len(recording.world.size)))
    clump = clumps_of(room, lattice, points, species) if len(points) >= LEAST_BODY else body
    if len(rows := np.flatnonzero(clump != DUST)):
        travel = displacement(recording, frame, _frame_to_compare(recording, frame, scales)) / lattice.unit
        pulls = pulls_at(recording, int(recording.steps[frame]), scales)
        bound = bound_groups(lattice, points[rows], travel[rows], species[rows], clump[rows], pulls)
        body[rows] = _ranked(parted_at_gaps(lattice, points[rows], bound, scales.core), LEAST_BODY)
        organ[rows] = _ranked(np.where(body[rows] == DUST, DUST, clump[rows]), LEAST_ORGAN)
    positions = now.positions.astype(float)
    if recording.world.boundary == "periodic":
        _make_whole(positions, body, np.array(recording.world.size))
    return Bodies(now.ids, now.species, body, organ, positions)


def _room(recording: Recording) -> float:
    """The world's area or volume. A camera that lays a world out flat leaves it in a column."""
    if "room" in recording.columns:
        return float(recording.columns["room"][0])
    return np.inf if recording.world.boundary == "open" else float(np.prod(recording.world.size))


def _frame_to_compare(recording: Recording, frame: int, scales: Scales) -> int:
    """A frame far enough away that what only passes has passed. In a fast world that is soon."""
    beside = frame_apart(recording, frame, 1)
    strides = lengths(displacement(recording, frame, beside))
    strides = strides[strides > 0]
    if not len(strides):
        return frame
    speed = float(np.median(strides)) / max(abs(int(recording.steps[frame] - recording.steps[beside])), 1)
    steps = min(scales.reach / speed, _MEMORY)
    other = frame_apart(recording, frame, steps)
    return other if abs(recording.steps[frame] - recording.steps[other]) <= 3 * steps else frame


def _ranked(labels: Integers, least: int) -> Integers:
    """Labels from 0: the commonest first, and then by first row. One on under `least` rows becomes DUST."""
    group, first = grouped(labels)
    sizes = np.where(labels[first] == DUST, 0, np.bincount(group))
    rank = np.empty(len(first), np.intp)
    rank[np.lexsort((first, -sizes))] = np.arange(len(first))
    return np.where(sizes < least, DUST, rank)[group]


def _make_whole(positions: Doubles, body: Integers, size: Doubles) -> None:
    """Cut each body's world where the body leaves the widest gap, and keep its middle inside the world."""
    rows = np.flatnonzero(body != DUST)
    if not len(rows):
        return
    labels, count = body[rows], int(body.max()) + 1
    starts = np.concatenate([[0], np.cumsum(np.bincount(labels))])
    for axis, side in enumerate(size):
        along = positions[rows, axis]
        order = np.lexsort((along, labels))
        ordered = along[order]
        gaps = np.diff(ordered, prepend=0)
        gaps[starts[:-1]] = ordered[starts[:-1]] + side - ordered[starts[1:] - 1]
        begins = ordered[np.lexsort((-gaps, labels[order]))[starts[:-1]]]
        along = along + side * (along < begins[labels])
        positions[rows, axis] = along - side * (means(labels, along, count) >= side)[labels]
