"""Colonies: the families of a survey, grouped by where they began and ranked by size."""

from itertools import islice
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
_SECTOR = 0.025
"""A strain with less than this share of its colony, or of half the largest, would be only a fleck."""
_ALIKE, _WIDEST_GRADE = 0.86, 0.6
"""A colony shares a grade if it has this much of the size of the one before, and of the grade's first."""


class Colonies(NamedTuple):
    """For each sighting."""

    rank: NDArray[np.int64]
    """Of its colony; the largest is 0."""
    grade: NDArray[np.int64]
    """A rank that colonies of about one size share."""
    radius: Floats
    """Roughly its colony's, in canvas units."""
    ripeness: Floats
    """How much of its colony's final width had grown by then, from 0 to 1."""
    mutant: NDArray[np.bool_]
    """Whether it belongs to a new strain that has won a sector of its colony."""


def colonies_of(survey: Survey) -> Colonies:
    traits = survey.scene.recording.individuals
    parent = np.ascontiguousarray(traits["parents"][:, 0])
    founders = _founders(parent)
    founder = founders[survey.ids]
    _, first, family, size = np.unique(founder, return_index=True, return_inverse=True, return_counts=True)
    places = survey.points @ np.array([1, 1j], np.complex64)
    origin = places[first]
    strayed = np.abs(places - origin[family])
    reach = np.bincount(family, strayed) / size
    host = np.full(len(size), -1)
    unhosted = (one for one in np.argsort(-size, kind="stable") if host[one] < 0)
    for one in islice(unhosted, _MOST_HOSTS):
        host[(host < 0) & (np.abs(origin - origin[one]) <= _HEART * reach[one])] = one
    host = np.where(host < 0, np.arange(len(size)), host)
    by_size = np.argsort(-np.bincount(host, size), kind="stable")
    rank = np.argsort(by_size, kind="stable")[host][family]
    tint = traits.get("tint", np.zeros(len(traits["parents"])))
    changed = np.abs(tint - tint[founders]) > _MUTANT
    strain = _founders(np.where(changed & ~changed[parent], -1, parent).astype(parent.dtype))[survey.ids]
    sizes = np.bincount(rank)
    mutant = (strain != founder) & (
        np.bincount(strain)[strain] > _SECTOR * np.maximum(sizes, sizes[0] / 2)[rank]
    )
    radii = (1.5 * np.bincount(rank, strayed) / sizes).astype(np.float32)  # As for a disc.
    return Colonies(
        rank, _grades(sizes)[rank], radii[rank], np.sqrt(_shares_so_far(rank, survey.ends)), mutant
    )


@kernel
def _grades(sizes: Any) -> Any:
    grades, first = np.zeros(len(sizes), np.int64), 0
    for i in range(1, len(sizes)):
        grades[i] = grades[i - 1]
        if sizes[i] < max(_ALIKE * sizes[i - 1], _WIDEST_GRADE * sizes[first]):
            grades[i], first = grades[i] + 1, i
    return grades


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
