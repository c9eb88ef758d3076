"""Colonies: the families of a survey, grouped by where they began and ranked by size."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jit import kernel
from ..marks import Floats
from .survey import Survey

_HEART = 0.45
"""A family belongs to a larger one's colony if it began within this share of that one's usual reach."""
_MOST_HOSTS = 200
_MUTANT = 0.2
"""How far along the palette a tint must lie from its founder's to count as a new strain."""


class Colonies(NamedTuple):
    """For each sighting."""

    rank: NDArray[np.int64]
    """Of its colony; the largest is 0."""
    ripeness: Floats
    """How much of its colony's final width had grown by then, from 0 to 1."""
    mutant: NDArray[np.bool_]


def colonies_of(survey: Survey) -> Colonies:
    traits = survey.scene.recording.individuals
    founder = _founders(np.ascontiguousarray(traits["parents"][:, 0]))[survey.ids]
    _, first, family, size = np.unique(founder, return_index=True, return_inverse=True, return_counts=True)
    places = survey.points @ np.array([1, 1j], np.complex64)
    origin = places[first]
    reach = np.bincount(family, np.abs(places - origin[family])) / size
    host = np.full(len(size), -1)
    for one in np.argsort(-size, kind="stable")[:_MOST_HOSTS]:
        if host[one] < 0:
            host[(host < 0) & (np.abs(origin - origin[one]) <= _HEART * reach[one])] = one
    host = np.where(host < 0, np.arange(len(size)), host)
    by_size = np.argsort(-np.bincount(host, size), kind="stable")
    rank = np.argsort(by_size, kind="stable")[host][family]
    tint = traits.get("tint", np.zeros(len(traits["parents"])))
    mutant = np.abs(tint[survey.ids] - tint[founder]) > _MUTANT
    return Colonies(rank, np.sqrt(_shares_so_far(rank, survey.ends)), mutant)


@kernel
def _founders(parent: Any) -> Any:
    founder = np.arange(len(parent))
    for one in range(len(parent)):
        if parent[one] >= 0:
            founder[one] = founder[parent[one]]
    return founder


@kernel
def _shares_so_far(rank: Any, ends: Any) -> Any:
    """For each sighting, the share of its colony's sightings that come in its frame or before."""
    totals, shares = np.bincount(rank), np.empty(len(rank), np.float32)
    seen = np.zeros_like(totals)
    for frame in range(len(ends)):
        begin = ends[frame - 1] if frame else 0
        for i in range(begin, ends[frame]):
            seen[rank[i]] += 1
        for i in range(begin, ends[frame]):
            shares[i] = seen[rank[i]] / totals[rank[i]]
    return shares
