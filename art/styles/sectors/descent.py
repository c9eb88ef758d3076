"""Sectors: the families that descend from a founder, and within them those that descend from a mutant."""

from typing import NamedTuple

import numpy as np

from ...draw import Flags, Integers, Recording, kernel

_PLOTS = 128
_MOST_OF_ITS_HOST = 0.55
"""A mutant with more of its sector's offspring than this is that sector's main line, and no branch of it."""


class Sectors(NamedTuple):
    of: Integers
    """For each individual, its sector."""
    first: Integers
    """For each sector, the founder or mutant that began it."""
    host: Integers
    """For each sector, the one that it branched from, or -1."""
    colony: Integers
    """For each sector, that of its founder."""
    offspring: Integers
    """For each sector, how many descend from its first, in it and in its branches."""


def sectors_of(recording: Recording, born: int, least: float) -> Sectors:
    """Among the first `born` individuals. A mutant needs the share `least` of them to begin a sector."""
    parent = np.array(recording.individuals["parents"][:born, 0])
    genome = recording.individuals["genome"][:born]
    mutant = (parent >= 0) & (genome != genome[parent])
    offspring = _offspring(parent)
    firsts = _firsts(parent, mutant & (offspring >= max(least * born, 2)), offspring)
    first, sector = np.unique(firsts, return_inverse=True)
    host = np.where(parent[first] < 0, -1, sector[parent[first]])
    colony = sector[_firsts(parent, np.zeros_like(mutant), offspring)[first]]
    return Sectors(sector, first, host, colony, offspring[first])


@kernel
def _offspring(parent: Integers) -> Integers:
    offspring = np.ones(len(parent), np.int64)
    for one in range(len(parent) - 1, -1, -1):
        if parent[one] >= 0:
            offspring[parent[one]] += offspring[one]
    return offspring


@kernel
def _firsts(parent: Integers, eligible: Flags, offspring: Integers) -> Integers:
    first = np.arange(len(parent))
    for one in range(len(parent)):
        if parent[one] >= 0:
            host = first[parent[one]]
            if not (eligible[one] and offspring[one] <= _MOST_OF_ITS_HOST * offspring[host]):
                first[one] = host
    return first


def share_until(recording: Recording, cover: float) -> float:
    """The share of the recording that passes before life has reached the share `cover` of the world."""
    world, reached = recording.world, np.zeros((_PLOTS, _PLOTS), bool)
    wanted = cover * reached.size
    if world.boundary == "dish":
        wanted *= np.pi / 4 * min(world.size) / max(world.size)
    for index in range(len(recording) - 1):
        places = recording.columns["positions"][recording.rows(index, index)]
        across, down = (places / world.size * _PLOTS).astype(np.intp).clip(0, _PLOTS - 1).T
        reached[down, across] = True
        if np.count_nonzero(reached) > wanted:
            return index / (len(recording) - 1)
    return 1
