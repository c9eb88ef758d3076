"""Colonies: the families on a density grid, grouped by where they began and ranked by size."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from ....draw import Floats, Ints, Longs, Places, kernel
from .density_grid import DensityGrid

_HEART = 0.45
"""A family joins a larger one of its species if it began within this share of that one's usual reach."""
_MOST_HOSTS = 200
_SECTOR = 0.006
"""A family with less than this share of its colony would be only a fleck."""


class ColonyRanks(NamedTuple):
    """For each sighting."""

    rank: Longs
    """Of its colony; the largest is 0."""
    radius: Floats
    """Roughly its colony's, in canvas units."""
    ripeness: Floats
    """How much of its colony's final width had grown by then, from 0 to 1."""
    side: Floats
    """1 and -1 in turn, for the families round a colony."""
    heart: Places
    """For each rank, where on the canvas its families began, as x + iy."""


def colonies_of(grid: DensityGrid) -> ColonyRanks:
    founder = _founders(np.ascontiguousarray(grid.scene.recording.individuals["parents"][:, 0]))[grid.ids]
    size = np.bincount(founder)
    family, size = (np.cumsum(size > 0) - 1)[founder], size[size > 0]
    first, places = firsts_of(family), grid.points.view(np.complex64)[:, 0]
    origin, species = places[first], grid.scene.recording.individuals["species"][grid.ids[first]]
    strayed = np.abs(places - origin[family])
    reach = np.bincount(family, strayed) / size
    host = np.full(len(size), -1)
    unhosted = (one for one in np.argsort(-size, kind="stable") if host[one] < 0)
    for one in islice(unhosted, _MOST_HOSTS):
        near = np.abs(origin - origin[one]) <= _HEART * reach[one]
        host[(host < 0) & near & (species == species[one])] = one
    host = np.where(host < 0, np.arange(len(size)), host)
    by_size = np.argsort(-np.bincount(host, size), kind="stable")
    home = np.argsort(by_size, kind="stable")[host]
    rank = home[family]
    sizes = np.bincount(rank)
    radii = (1.5 * np.bincount(rank, strayed) / sizes).astype(np.float32)  # As for a disc.
    heart = np.asarray(np.bincount(home, origin.real) + 1j * np.bincount(home, origin.imag), complex)
    heart /= np.bincount(home)
    # Founders are numbered in order round their ring.
    side = (np.cumsum(size > _SECTOR * sizes[home]) % 2 * 2 - 1).astype(np.float32)
    return ColonyRanks(rank, radii[rank], np.sqrt(_shares_so_far(rank, grid.ends)), side[family], heart)


def firsts_of(labels: Longs) -> Longs:
    """Where each of 0, 1, 2... first comes."""
    firsts = np.full(labels.max(initial=-1) + 1, len(labels))
    np.minimum.at(firsts, labels, np.arange(len(labels)))
    return firsts


@kernel
def _founders(parent: Ints) -> Longs:
    founder = np.arange(len(parent))
    for one in range(len(parent)):
        if parent[one] >= 0:
            founder[one] = founder[parent[one]]
    return founder


@kernel
def _shares_so_far(rank: Longs, ends: Longs) -> Floats:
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
