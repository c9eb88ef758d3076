"""Renewing all that is not on a closed path: a body that stays put closes, and the others take turns."""

from dataclasses import replace

import numpy as np

from .. import progress
from ..arrays import Doubles, Flags, Floats, Integers
from ..draw.camera import Camera
from ..draw.selection import Selection
from ..marks import Rect
from ..organisms import DUST, scales_of
from ..organisms.lattice import lengths
from ..recording import Recording
from .closing import ClosedPaths, closed, match_of, period_of
from .exchange import Exchange, Sighting
from .front import arrivals
from .turns import Stage, passages

_SWELLING = 0.7
"""The seconds in which a body swells or shrinks."""
_SIGHTINGS = (4, 48)
_KEPT = 0.8
"""A body that stays put keeps this share of its members."""
_DRIFT, _RESHAPING = 0.8, 0.25
"""In radii: how far it may drift in a loop, and how far its members may then be from their places."""
_FORMLESS = 0.8
"""What spans this share of a world with edges is no body, but the stuff that bodies move in."""


def has_bodies(recording: Recording) -> bool:
    """Whether its individuals are particles that bind. If not, each is an organism."""
    return "matrix" in recording.recipe.rules


def sighting_of(recording: Recording, frame: int) -> Sighting:
    seen = Sighting.of(recording, frame, has_bodies(recording))
    if recording.world.boundary == "open" or not len(seen.sizes):
        return seen
    members = np.flatnonzero(seen.body != DUST)
    low, high = np.full((2, len(seen.sizes), seen.places.shape[1]), [[[np.inf]], [[-np.inf]]])
    np.minimum.at(low, seen.body[members], seen.places[members])
    np.maximum.at(high, seen.body[members], seen.places[members])
    formless = np.flatnonzero((high - low > _FORMLESS * np.array(recording.world.size)).all(axis=1))
    return replace(seen, body=np.where(np.isin(seen.body, formless), DUST, seen.body))


def renewal(
    recording: Recording,
    rest: Flags,
    stretch: range,
    passage: range,
    seconds: float,
    camera: Camera,
    shown: Rect,
) -> tuple[list[ClosedPaths], Exchange | None]:
    """For the `rest` of the ids. They come into sight in `passage`, and go as long as `stretch` after that.

    `seconds` is the length of the loop, and `shown` the part of the canvas that is filmed.
    """
    if not rest[recording.columns["ids"][recording.rows(passage[0], passage[-1] + len(stretch))]].any():
        return [], None
    steps = min(
        int(np.clip(seconds * len(passage) / len(stretch) / _SWELLING, *_SIGHTINGS)), len(passage) - 1
    )
    early = passage[0] + np.arange(steps + 1) * (len(passage) - 1) // steps
    frames, others = [*early.tolist(), *(early + len(stretch)).tolist()], Selection(recording, rest)
    sightings = [sighting_of(others, frame) for frame in progress.track(frames, "casting", len(frames))]
    paths = _staying_put(recording, stretch, sightings)
    rest = rest.copy()
    for one in paths:
        rest[one.match.ids] = False
    sightings = [
        replace(one, alive=one.alive & rest, body=np.where(rest, one.body, DUST)) for one in sightings
    ]
    others = Selection(recording, rest)
    stage = _stage(recording, passage, camera, shown)
    both = passages(sightings[: steps + 1], sightings[steps + 1 :], stage)
    return paths, Exchange(others, others.origin_rows[:, 0], *both)


def _staying_put(recording: Recording, stretch: range, sightings: list[Sighting]) -> list[ClosedPaths]:
    """The bodies that keep to themselves, and end the stretch nearly as and where they began it."""
    first, paths = sightings[0], []
    ends = recording.frame(stretch.start).ids, recording.frame(stretch.stop).ids
    for body in np.flatnonzero(first.sizes).tolist():
        members = np.flatnonzero(first.body == body)
        kept = np.isin(members, ends[0]) & np.isin(members, ends[1])
        for seen in sightings:
            labels, counts = np.unique(seen.body[members], return_counts=True)
            label = labels[counts.argmax()]
            kept &= seen.body[members] == label
            if label == DUST or kept.sum() < _KEPT * max(len(members), seen.sizes[label]):
                break
        else:
            places, match = first.places[members[kept]], match_of(recording, stretch, members[kept])
            radius, drift = np.sqrt(places.astype(float).var(axis=0).sum()), match.gaps.mean(axis=0)
            errors = np.array([lengths(drift), lengths(match.gaps - drift).mean()]) / max(radius, 1e-30)
            if (errors.round(2) <= (_DRIFT, _RESHAPING)).all():
                paths.append(closed(recording, match))
    return paths


def _stage(recording: Recording, passage: range, camera: Camera, shown: Rect) -> Stage:
    front, period = arrivals(recording, passage, camera), period_of(recording)
    corner, sides = np.array(camera.frame[:2]), np.array([camera.frame.width, camera.frame.height])
    low, high = np.round(shown, 2).reshape(2, 2)
    side = 1.5 * scales_of(recording).core

    def inside(places: Floats) -> Doubles:
        return np.asarray(places if period is None else places % period, float)

    def due(places: Floats) -> Doubles:
        shares = (camera.project(inside(places))[:, :2] - corner) / sides
        column, row = (shares * len(front)).clip(0, len(front) - 1).astype(np.intp).T
        return front[row, column].astype(float).round(3)

    def in_sight(places: Floats) -> Flags:
        points = camera.project(inside(places))[:, :2]
        return np.asarray(((points > low) & (points < high)).all(axis=1))

    def cells(places: Floats) -> Integers:
        return (
            np.floor(inside(places) / side).astype(np.int64) % 2**20 @ 2 ** (20 * np.arange(places.shape[1]))
        )

    return Stage(due, in_sight, cells)
