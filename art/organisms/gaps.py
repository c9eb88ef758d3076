"""Parting what is held from afar. A satellite may be bound to a body, but the eye sees two."""

import numpy as np

from ..arrays import Doubles, Integers
from .clumps import DUST, REACH
from .lattice import Lattice, components, grouped, lengths, means, shortest

_BRIDGED = 1.5
"""A gap of this many cores is always bridged: organs that repel each other rest about a core apart."""
_CELLS_IN_BRIDGE = 3
_WIDEST = 2 * REACH


def parted_at_gaps(lattice: Lattice, points: Doubles, group: Integers, core: float) -> Integers:
    """New labels. Parts of a group stay together across a gap that is within the larger one's radius."""
    rows, labels = np.flatnonzero(group != DUST), np.full(len(group), DUST)
    if not len(rows):
        return labels
    bridge = max(_BRIDGED * core / lattice.unit, REACH / 4)
    cell, first = grouped(group[rows], *np.rint(points[rows] * (_CELLS_IN_BRIDGE / bridge)).T)
    places, owner = np.rint(means(cell, points[rows], len(first))), group[rows][first]
    part = _linked(lattice, places, owner, np.arange(len(places)), np.full(len(places), bridge))
    while True:
        firsts = grouped(part)[1]
        if not len(split := np.flatnonzero(np.bincount(owner[firsts])[owner] > 1)):
            break
        offsets = shortest(places - places[firsts][part], lattice.period)
        radius = np.zeros(len(firsts))
        np.maximum.at(radius, part, lengths(offsets - means(part, offsets, len(firsts))[part]))
        # Cells are measured from their middles.
        across = (radius + bridge / _CELLS_IN_BRIDGE).clip(max=_WIDEST)
        joined = _linked(lattice, places[split], owner[split], part[split], across)
        if joined.max() == part.max():
            break
        part = joined[part]
    labels[rows] = part[cell]
    return labels


def _linked(lattice: Lattice, places: Doubles, owner: Integers, part: Integers, across: Doubles) -> Integers:
    """A new label for each part. `across` is how far each reaches for others of the same owner."""
    farthest = np.floor(across[part].max()) + 0.5
    one, other = lattice.tree(places).pairs(farthest)
    apart = lengths(shortest(places[one] - places[other], lattice.period))
    near = (owner[one] == owner[other]) & (apart <= np.maximum(across[part[one]], across[part[other]]))
    return components(len(across), part[one[near]], part[other[near]])
