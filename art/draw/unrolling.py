"""A wrapping world laid out flat, as a tiling of copies."""

import itertools
from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Flags, Integers
from ..recording import Recording

_STRIDE = 3
"""Only every so many frames are searched for copies in sight."""


@dataclass(frozen=True)
class Copies:
    """A row for each copy of an individual. The first rows are one copy of everyone, in id order."""

    origin: Integers
    """The id that it copies."""
    shift: Doubles
    """Added to the unwrapped position."""
    first: Integers
    last: Integers
    """The frames between which it is in sight, while it lives."""


def unwrapped(recording: Recording, rows: Integers) -> Doubles:
    positions = recording.columns["positions"].take(rows, 0).astype(float)
    if "wraps" in recording.columns:
        positions += recording.columns["wraps"].take(rows, 0) * np.array(recording.world.size)
    return positions


def one_of_each(recording: Recording) -> Copies:
    count, dimensions = len(recording.individuals["species"]), len(recording.world.size)
    frames = np.zeros(count, np.intp), np.full(count, len(recording) - 1)
    return Copies(np.arange(count), np.zeros((count, dimensions)), *frames)


def copies_near(recording: Recording, centres: Doubles, reach: Doubles, frame: int, wanted: Flags) -> Copies:
    """Copies of the `wanted` ids that come within `reach` of a frame's centre on every axis.

    An individual keeps its own id in the copy that is nearest in `frame`. So a path never jumps: it ends
    out of sight, and another begins on the other side.
    """
    size, count = np.array(recording.world.size), len(recording.individuals["species"])
    rings = np.ceil(reach / size - 0.5).astype(int)
    tiles = sorted(itertools.product(*(range(-n, n + 1) for n in rings)), key=np.linalg.norm)
    searched = {*range(0, len(recording), _STRIDE), len(recording) - 1, frame}
    sightings = []
    for index in sorted(searched, key=lambda index: (abs(index - frame), index)):
        everyone = recording.rows(index, index)
        rows = everyone.start + np.flatnonzero(wanted[recording.columns["ids"][everyone]])
        offsets = (unwrapped(recording, rows) - centres[index]) / size
        for tile in tiles:
            turns = tile - np.rint(offsets)
            seen = (np.abs(offsets + turns) <= reach / size + 1e-9).all(axis=1)
            ids = recording.columns["ids"][rows][seen]
            sightings.append(np.column_stack([ids, turns[seen], np.full(len(ids), index)]).astype(np.int32))
    table = np.concatenate(sightings)
    low = table[:, :-1].min(axis=0, initial=0)
    keys = np.ravel_multi_index(
        tuple((table[:, :-1] - low).T), table[:, :-1].max(axis=0, initial=0) - low + 1
    )
    _, earliest, copy = np.unique(keys, return_index=True, return_inverse=True)
    origin = table[earliest, 0]
    by_nearness = np.argsort(earliest, kind="stable")
    own = np.zeros(len(origin), bool)
    own[by_nearness[np.unique(origin[by_nearness], return_index=True)[1]]] = True
    ids = np.where(own, origin, count + np.cumsum(~own) - 1)
    total = count + int((~own).sum())
    copies = Copies(
        np.arange(total), np.zeros((total, len(size))), np.full(total, len(recording)), np.full(total, -1)
    )
    copies.origin[ids], copies.shift[ids] = origin, table[earliest, 1:-1] * size
    np.minimum.at(copies.first, ids[copy], table[:, -1] - (_STRIDE - 1))
    np.maximum.at(copies.last, ids[copy], table[:, -1] + (_STRIDE - 1))
    return copies
