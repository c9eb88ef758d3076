"""Tracks: a recording's frames regrouped into each individual's path across the canvas."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Floats, Integers, Ints, Longs
from ..jit import kernel
from ..recording import Recording
from ..seeds import uniform
from .camera import Camera

f32 = np.float32
MOST_POINTS = 40_000_000
"""Longer or more crowded recordings are drawn from a fair sample of their individuals."""


@dataclass(frozen=True)
class Tracks:
    """Track t is `points[starts[t]:starts[t + 1]]`: one point for each frame from `first[t]`."""

    ids: Ints
    first: Ints
    """Counted from the start of the frames asked for."""
    starts: Longs
    points: Floats
    frames: range
    depth: Floats | None = None
    """For each point of a 3D recording; see `Lens`."""
    presence: Floats | None = None
    """For each point in a film; see `Scene`."""

    @property
    def ends(self) -> Longs:
        """The index of each track's last point."""
        return self.starts[1:] - 1

    @property
    def frame_count(self) -> int:
        return len(self.frames)

    def at_points(self, recording: Recording, values: Floats) -> Floats:
        """For each point, its own of `values`, which has one for each row of the frames."""
        track_of = np.full(len(recording.individuals["species"]), -1, np.int32)
        ids, earliest = np.unique(self.ids, return_index=True)  # A 3D box cuts paths into several tracks.
        track_of[ids] = earliest
        rows = recording.rows(self.frames[0], self.frames[-1])
        return _by_track(values, recording.columns["ids"][rows], track_of, self.starts)

    def in_depth(
        self, camera: Camera, at: Integers | slice = slice(None)
    ) -> tuple[Floats | np.float32, Floats | np.float32]:
        """Factors on the width and opacity of marks at these points. In a 2D still both are 1.

        In a film they also carry each mark's fading in and out.
        """
        wider: Floats | np.float32 = f32(1)
        fainter: Floats | np.float32 = f32(1)
        if camera.lens and self.depth is not None:
            wider, fainter = camera.lens.effect(self.depth[at])
        if self.presence is None:
            return wider, fainter
        root = np.sqrt(self.presence[at])
        return wider * np.maximum(root, f32(0.01)), fainter * root


def lot(recording: Recording, ids: Integers, name: str) -> Doubles:
    """A random number in [0, 1) for each individual. Symmetric copies share theirs.

    In a loop, one that carries on from another takes that one's: the trait `chances` says whose.
    """
    orbits = recording.individuals.get("chances", recording.individuals.get("orbit"))
    return uniform(recording.recipe.seed, name, ids if orbits is None else orbits[ids])


def is_symmetric(recording: Recording) -> bool:
    orbits = recording.individuals.get("orbit")
    return orbits is not None and bool(orbits.max() + 1 < len(orbits))


def follow(recording: Recording, frames: range, camera: Camera, most: int, smoothing: int = 0) -> Tracks:
    """The unwrapped tracks of about `most` individuals at most, smoothed `smoothing` times."""
    rows = recording.rows(frames[0], frames[-1])
    ends = recording.columns["ends"][frames[0] : frames[-1] + 1] - rows.start
    ids = recording.columns["ids"][rows]
    lengths = _count(ids, len(recording.individuals["species"]))
    chosen = np.flatnonzero(lengths).astype(np.int32)
    share = min(most / len(chosen), MOST_POINTS / len(ids))
    if "crowd" in recording.columns:  # A film samples by its usual head count, lest it flicker.
        share = min(most, MOST_POINTS / len(frames)) / int(recording.columns["crowd"][0])
    if share < 1:
        lots = lot(recording, chosen, "tracks.sample")
        chosen = chosen[lots <= max(share, lots.min())]
    starts = np.concatenate([[0], np.cumsum(lengths[chosen])])
    track_of = np.full(len(lengths), -1, np.int32)
    track_of[chosen] = np.arange(len(chosen))
    positions = recording.columns["positions"][rows]
    wraps = recording.columns["wraps"][rows] if "wraps" in recording.columns else np.zeros((0, 2), np.int32)
    wraps.flags.writeable = False
    size = np.array(recording.world.size)
    first, points = _regroup(ids, ends, positions, wraps, size, track_of, starts)
    presence = recording.columns.get("presence")
    if presence is not None:
        presence = _by_track(presence[rows], ids, track_of, starts)
    if camera.lens and len(wraps):
        chosen, first, starts = _cut_at_faces(chosen, first, starts, points, size)
    projected = camera.project(points)
    points = np.ascontiguousarray(projected[:, :2])
    _smooth(points, starts, smoothing)
    depth = projected[:, 2] if camera.lens else None
    return Tracks(chosen, first, starts, points, frames, depth, presence)


def _cut_at_faces(
    ids: Ints, first: Ints, starts: Longs, points: Floats, size: Doubles
) -> tuple[Ints, Ints, Longs]:
    """A periodic box in perspective cannot tile the canvas, so a track ends at each face."""
    cell = np.floor(points / size)
    points -= cell * size
    cuts = np.union1d(starts, np.flatnonzero((cell[1:] != cell[:-1]).any(axis=1)) + 1)
    track = np.searchsorted(starts, cuts[:-1], side="right") - 1
    return ids[track], (first[track] + cuts[:-1] - starts[track]).astype(np.int32), cuts


@kernel
def _count(ids: Ints, individuals: int) -> Longs:
    lengths = np.zeros(individuals, np.int64)
    for one in ids:
        lengths[one] += 1
    return lengths


@kernel
def _regroup(
    ids: Ints, ends: Longs, positions: Floats, wraps: Ints, size: Doubles, track_of: Ints, starts: Longs
) -> tuple[Ints, Floats]:
    tracks, dimensions = len(starts) - 1, positions.shape[1]
    first = np.full(tracks, -1, np.int32)
    first_row = np.zeros(tracks, np.int64)
    points = np.empty((starts[-1], dimensions), np.float32)
    for frame in range(len(ends)):
        for row in range(ends[frame - 1] if frame else 0, ends[frame]):
            track = track_of[ids[row]]
            if track < 0:
                continue
            if first[track] < 0:
                first[track], first_row[track] = frame, row
            for axis in range(dimensions):
                # Wraps count from the track's own start, which keeps float32 precise.
                turns = wraps[row, axis] - wraps[first_row[track], axis] if len(wraps) else 0
                points[starts[track] + frame - first[track], axis] = positions[row, axis] + turns * size[axis]
    return first, points


@kernel
def _by_track(values: Floats, ids: Ints, track_of: Ints, starts: Longs) -> Floats:
    regrouped, places = np.empty(starts[-1], values.dtype), starts.copy()
    for row in range(len(ids)):
        track = track_of[ids[row]]
        if track >= 0:
            regrouped[places[track]] = values[row]
            places[track] += 1
    return regrouped


@kernel
def _smooth(points: Floats, starts: Longs, passes: int) -> None:
    """Average each point with its neighbours in time, which removes step-to-step jitter. Ends stay put."""
    quarter, flat = np.float32(0.25), points.reshape(-1)
    for track in range(len(starts) - 1 if passes else 0):
        line = flat[2 * starts[track] : 2 * starts[track + 1]]
        old, new = line.copy(), line.copy()
        for _ in range(passes):
            for i in range(len(line) - 4):
                new[i + 2] = quarter * ((old[i] + old[i + 4]) + (old[i + 2] + old[i + 2]))
            old, new = new, old
        for i in range(len(line)):
            line[i] = old[i]
