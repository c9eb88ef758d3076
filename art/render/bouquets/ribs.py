"""Trails as the ribs of one flower, whose axis is z."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..excerpt import Excerpt
from ..style import Scene
from ..tracks import lot

_MOST, _POINTS = 900, 33
_BREATH = 0.22
"""In a loop, petals shrink by up to this share of their length."""


class Ribs(NamedTuple):
    ids: NDArray[np.int32]
    feet: NDArray[Any]
    """Where each began, within a unit of the middle."""
    curves: NDArray[Any]
    """(ribs, points, 3): evenly spaced points from the origin, a unit long."""
    stamen: NDArray[np.bool_]
    rank: NDArray[Any]
    """Among the stamens or the petals, from 0 for the first to 1."""
    grown: NDArray[Any]
    """The share of each that a film shows."""

    def of_a_bud(self, width: float) -> "Ribs":
        """Only as many outer petals of this width as will fold into a bud."""
        count = min(int(7 / width) + 1, max((~self.stamen).sum(), 1))
        parts: Any = (part[-count:] for part in self)
        return Ribs(*parts)


def ribs_of(scene: Scene) -> Ribs:
    """The trails of those who were there at the end, since they began. A film draws on its whole source."""
    recording, frames, film = scene.recording, scene.frames, None
    if isinstance(recording, Excerpt):
        film, recording.followed = recording, True
        recording, frames = film.source, range(int(film.cast.enters.min()), int(film.cast.leaves.max()) + 1)
    sampled = np.unique(np.linspace(frames[0], frames[-1], 200).round().astype(int))
    moments = [moment for moment in map(recording.frame, sampled) if len(moment.ids)]
    ids = moments[-1].ids
    ids = ids[np.sort(np.argsort(lot(recording, ids, "tracks.sample"), kind="stable")[:_MOST])]
    trails = np.zeros((len(ids), len(moments), 3))
    size = np.array(recording.world.size)
    for index, moment in reversed(list(enumerate(moments))):
        rows = np.searchsorted(moment.ids, ids).clip(max=len(moment.ids) - 1)
        places = moment.positions[rows] + (0 if moment.wraps is None else moment.wraps[rows] * size)
        trails[:, : index + 1, : len(size)][moment.ids[rows] == ids] = places[moment.ids[rows] == ids, None]
    # A slight rise gives a flat trail some depth, and one that never moved a direction.
    trails[..., 2] += np.linspace(0, 1, len(moments)) ** 2 * (0.3 * np.ptp(trails) if len(size) == 2 else 0)
    trails = np.concatenate([trails, trails[:, -1:] + (0, 0, 1e-7)], axis=1)
    feet = trails[:, 0] - (*trails[:, 0, :2].mean(axis=0), trails[:, 0, 2].min())
    gone = np.pad(np.linalg.norm(np.diff(trails, axis=1), axis=2).cumsum(axis=1), ((0, 0), (1, 0)))
    even = np.linspace(0, 1, _POINTS)
    curves = np.array(
        [
            [np.interp(even * way[-1], way, axis - axis[0]) / way[-1] for axis in trail.T]
            for trail, way in zip(trails, gone, strict=True)
        ]
    ).swapaxes(1, 2)
    stamen = recording.individuals["species"][ids] == 0
    rank = np.where(
        stamen, stamen.cumsum() / max(stamen.sum(), 1), (~stamen).cumsum() / max((~stamen).sum(), 1)
    )
    grown = np.ones(len(ids))
    if film and film.until is not None:
        grown *= max((film.until - frames[0]) / max(len(frames) - 1, 1), 0.02)
    elif film:
        seen = np.bincount(film.columns["ids"], film.columns["presence"], ids.max() + 1)[ids]
        grown -= _BREATH * (1 - seen / len(film))
    return Ribs(ids, feet / (np.linalg.norm(feet, axis=1).max() + 1e-9), curves, stamen, rank, grown)
