"""Trails as the ribs of one flower, whose axis is z."""

from typing import NamedTuple

import numpy as np

from ...draw import Flags, Reals, Scene
from ..shared.whole_trails import evenly, whole_trails

_MOST, _POINTS = 900, 25


class Ribs(NamedTuple):
    feet: Reals
    """Where each began, within a unit of the middle."""
    curves: Reals
    """(ribs, points, 3): evenly spaced points from the origin, a unit long."""
    stamen: Flags
    rank: Reals
    """Among the stamens or the petals, from 0 for the first to 1."""
    grown: float
    stirred: Reals
    """As for `WholeTrails`."""


def ribs_of(scene: Scene) -> Ribs:
    ids, trails, grown, stirred = whole_trails(scene, _MOST)
    if trails.shape[2] == 2:  # A slight rise gives a flat trail some depth.
        rise = np.linspace(0, 1, trails.shape[1]) ** 2 * 0.3 * np.ptp(trails)
        trails = np.dstack([trails, np.broadcast_to(rise, trails.shape[:2])])
    feet = trails[:, 0] - (*trails[:, 0, :2].mean(axis=0), trails[:, 0, 2].min())
    # One that never moved points up.
    curves, lengths = evenly(np.hstack([trails, trails[:, -1:] + (0, 0, 1e-7)]) - trails[:, :1], _POINTS)
    stamen = scene.recording.individuals["species"][ids] == 0
    ranks = [own.cumsum() / max(own.sum(), 1) for own in (stamen, ~stamen)]
    feet /= np.linalg.norm(feet, axis=1).max() + 1e-9
    return Ribs(feet, curves / lengths[:, None, None], stamen, np.where(stamen, *ranks), grown, stirred)
