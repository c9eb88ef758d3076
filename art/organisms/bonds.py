"""Which clumps hold each other, and so make one body."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Integers
from .clumps import DUST, REACH
from .lattice import Lattice, components, grouped, lengths, means, shortest
from .scales import Pulls

_FARTHEST = 3 * REACH
_PARCELS_IN_RANGE = 5
_TIE = 0.12
"""Two groups are one body if their bond is this share of all that holds a clump in one of them."""
_LOOSE = 0.03
"""A part that is held less than this share as firmly as its body's average is only trailing."""
_FEEBLE = 0.08
"""A group whose usual pull is under this share of the matrix's is a cloud, and no body."""


@dataclass(frozen=True)
class _Bonds:
    """How strongly each `first` is held by its `second`."""

    first: Integers
    second: Integers
    strength: Doubles

    def between(self, groups: Integers) -> "_Bonds":
        """The bonds between groups, each the sum of those between their parts."""
        count = int(groups.max()) + 1
        keys, pair = np.unique(groups[self.first] * count + groups[self.second], return_inverse=True)
        return _Bonds(keys // count, keys % count, np.bincount(pair, self.strength).astype(float))


def bound_groups(
    lattice: Lattice, points: Doubles, travel: Doubles, species: Integers, clump: Integers, pulls: Pulls
) -> Integers:
    """A label for each individual, or DUST. `travel` leads to its place at another time, if it has one."""
    if not (attracts := pulls.strength > 0).any():
        return np.full(len(points), DUST)
    span = float(np.clip(pulls.radius[attracts].max() / lattice.unit, REACH, _FARTHEST))
    clump = grouped(clump)[0]
    parcel_of, first = grouped(clump, *np.rint(points * (_PARCELS_IN_RANGE / span)).T)
    count, weights = len(first), np.bincount(parcel_of).astype(float)
    known = ~np.isnan(travel[:, 0])
    moved = means(parcel_of[known], travel[known], count)
    moved[np.bincount(parcel_of[known], minlength=count) == 0] = np.nan
    one, other, apart = _pairs(lattice, np.rint(means(parcel_of, points, count)), moved, span)
    pair = species[first][one] * len(pulls.radius) + species[first][other]
    nearness = (1 - apart * (lattice.unit / pulls.radius).ravel()[pair]).clip(0, 0.7)
    contact = weights[one] * (weights[other] - (one == other)) * nearness
    strength = contact * pulls.strength.ravel()[pair]
    group = _joined(_Bonds(one, other, strength).between(clump[first]))[clump[first]]

    inner = group[one] == group[other]
    pull = strength.clip(0) * inner
    hold = (np.bincount(one, pull, count) + np.bincount(other, pull, count)) / 2
    total = np.bincount(group, hold)
    firm = hold / weights >= (_LOOSE * total / np.bincount(group, weights))[group]
    usual = float(np.median(pulls.strength[attracts]))
    alive = total > _FEEBLE * usual * np.bincount(group[one], contact * inner, len(total))
    return np.where(firm & alive[group], group, DUST)[parcel_of]


def _pairs(
    lattice: Lattice, places: Doubles, moved: Doubles, span: float
) -> tuple[Integers, Integers, Doubles]:
    """Each ordered pair of places within `span`, each place with itself, and the farthest they have been."""
    lower, higher = lattice.tree(places).pairs(np.floor(span) + 0.5)
    one, other = np.divmod(np.sort(lower * len(places) + higher, kind="stable"), len(places))
    offsets = shortest(places.take(other, 0) - places.take(one, 0), lattice.period)
    apart = np.fmax(lengths(offsets), lengths(offsets + (moved.take(other, 0) - moved.take(one, 0))))
    selves = np.arange(len(places))
    return (
        np.concatenate([selves, one, other]),
        np.concatenate([selves, other, one]),
        np.concatenate([np.zeros(len(places)), apart, apart]),
    )


def _joined(bonds: _Bonds) -> Integers:
    """A group for each clump. In each round, every group joins the one that it is most bound to."""
    hold = np.bincount(bonds.first, bonds.strength.clip(0)).astype(float)
    groups: Integers = np.arange(len(hold))
    while True:
        pulled = (bonds.first != bonds.second) & (bonds.strength > 0)
        one = np.concatenate([bonds.first[pulled], bonds.second[pulled]])
        other = np.concatenate([bonds.second[pulled], bonds.first[pulled]])
        strength = np.tile(bonds.strength[pulled], 2)
        chosen = (strength >= _TIE * hold[one]) & (strength == _largest(one, strength, len(hold))[one])
        if not chosen.any():
            return groups
        merged = components(len(hold), one[chosen], other[chosen])
        hold = _largest(merged, hold, int(merged.max()) + 1)
        groups, bonds = merged[groups], bonds.between(merged)


def _largest(groups: Integers, values: Doubles, count: int) -> Doubles:
    largest = np.zeros(count)
    np.maximum.at(largest, groups, values)
    return largest
