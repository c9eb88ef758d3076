"""Whole trails, for styles that build on each one's shape, and so keep it whole through a film."""

from typing import NamedTuple

import numpy as np

from ...draw import Integers, Reals, Recording, Scene, lot

_MOMENTS = 120


class WholeTrails(NamedTuple):
    ids: Integers
    trails: Reals
    """(individuals, moments, axes), unwrapped, in world units."""
    grown: float
    """The share of each that a film has built up so far."""
    stirred: Reals
    """From 0 to 1 and back, as the wave of a loop passes each. In a still it is 0."""


def whole_trails(scene: Scene, most: int) -> WholeTrails:
    """Of those who were there at the end, since they began. A film draws on its whole source."""
    frames, film = scene.source_frames, scene.recording
    ids, trails = scene.once("whole trails", lambda: _sampled(scene.source, frames, most), most)
    if scene.film is None:
        return WholeTrails(ids, trails, 1, np.zeros(len(ids)))
    if scene.time is not None:
        grown = float(np.clip((scene.time - frames[0]) / max(len(frames) - 1, 1), 0.02, 1))
        return WholeTrails(ids, trails, grown, np.zeros(len(ids)))
    present = np.bincount(film.columns["ids"], film.columns["presence"], ids.max() + 1)[ids] / len(film)
    return WholeTrails(ids, trails, 1, (1 - present / 0.77).clip(0, 1))


def _sampled(recording: Recording, frames: range, most: int) -> tuple[Integers, Reals]:
    sampled = np.unique(np.linspace(frames[0], frames[-1], _MOMENTS).round().astype(int))
    moments = [moment for moment in map(recording.frame, sampled) if len(moment.ids)]
    ids, size = moments[-1].ids, np.array(recording.world.size)
    ids = ids[np.sort(np.argsort(lot(recording, ids, "tracks.sample"), kind="stable")[:most])]
    trails = np.zeros((len(ids), len(moments), len(size)))
    for index, moment in reversed(list(enumerate(moments))):
        rows = np.searchsorted(moment.ids, ids).clip(max=len(moment.ids) - 1)
        places = moment.positions[rows] + (0 if moment.wraps is None else moment.wraps[rows] * size)
        trails[:, index] = np.where(
            (moment.ids[rows] == ids)[:, None], places, trails[:, min(index + 1, len(moments) - 1)]
        )
    return ids, trails


def evenly(curves: Reals, points: int) -> tuple[Reals, Reals]:
    """Evenly spaced points along curves, (curves, points, axes), and the length of each. None may be 0."""
    gone = np.pad(np.linalg.norm(np.diff(curves, axis=1), axis=2).cumsum(axis=1), ((0, 0), (1, 0)))
    # Each curve has a stretch of one axis to itself, so one call does them all.
    own = 2 * np.arange(len(curves))[:, None]
    given, wanted = (own + gone / gone[:, -1:]).ravel(), own + np.linspace(0, 1, points)
    return np.dstack([np.interp(wanted, given, axis.ravel()) for axis in np.moveaxis(curves, 2, 0)]), gone[
        :, -1
    ]
