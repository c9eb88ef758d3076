"""What each particle finds near it. Every result changes smoothly as particles move, so films are steady."""

from typing import NamedTuple

import numpy as np

from ...draw import Doubles, Floats, Integers, Places, helper, kernel

_MOST_BONDS = 6
_SOFTNESS = 0.027
"""As a share of the reach: particles this much further than the nearest count for a third as much."""
_BLOCKED = 0.45
"""A bond is gone when some particle is this near its middle, as a share of half its length."""


class Buckets(NamedTuple):
    """Particles sorted into squares, so that all within a side's length lie in three runs of `order`."""

    order: Integers
    runs: Integers
    """(particles, 3, 2): where each run begins and ends."""

    @classmethod
    def of(cls, places: Places, side: float, groups: Integers | int = 0) -> "Buckets":
        """Particles of different groups are never neighbours."""
        x, y = ((axis - axis.min(initial=0)) // side + 1 for axis in (places.real, places.imag))
        across = x.max(initial=0) + 2
        keys = (groups * (y.max(initial=0) + 2) + y) * across + x
        order = np.argsort(keys, kind="stable")
        bounds = keys[:, None, None] + np.array([[-1], [0], [1]]) * across + np.array([-1, 2])
        return cls(order, np.searchsorted(keys[order], bounds))


def local_means(places: Places, groups: Integers, radius: float, values: Places, weights: Doubles) -> Places:
    """Each row of `values` averaged over its own group within `radius`, the nearest counting most."""
    rows = np.ascontiguousarray(values, np.complex64).view(np.float32)
    places = np.ascontiguousarray(places, complex)
    means = _local_means(places, *Buckets.of(places, radius, groups), radius, rows, weights + 1e-6)
    return means.view(np.complex64)


def drawn_together(places: Places, groups: Integers, radius: float, weights: Doubles) -> Places:
    """Each place moved toward the middle of the crowd round it, by a few rounds of mean shift."""
    for _ in range(4):
        places = local_means(places, groups, radius, places[:, None], weights)[:, 0].astype(complex)
    return places


class Partners(NamedTuple):
    """For each bond: its particle, the place that it reaches on another species, and who is nearest there."""

    rows: Integers
    ends: Places
    others: Integers
    clear: Doubles
    """From 0, where something lies between, to 1."""


def partners(places: Places, depth: Doubles, species: Integers, reach: float) -> Partners:
    """The other species that each particle faces, within `reach`."""
    return Partners(*_partners(places, depth, species, *Buckets.of(places, reach), reach))


@kernel
def _local_means(
    places: Places, order: Integers, runs: Integers, radius: float, values: Floats, weights: Doubles
) -> Floats:
    means = np.zeros_like(values)
    for i in range(len(places)):
        total = np.float32(0)
        for run in range(3):
            for j in order[runs[i, run, 0] : runs[i, run, 1]]:
                apart = places[j] - places[i]
                near = 1 - (apart.real**2 + apart.imag**2) / radius**2
                if near > 0:
                    weight = np.float32(near**3 * weights[j])
                    total += weight
                    for column in range(values.shape[1]):
                        means[i, column] += weight * values[j, column]
        for column in range(values.shape[1]):
            means[i, column] /= total
    return means


@helper
def _squared(x: float, y: float, z: float, point: tuple[float, float, float]) -> float:
    return (x - point[0]) ** 2 + (y - point[1]) ** 2 + (z - point[2]) ** 2


@kernel
def _partners(
    places: Places, depth: Doubles, species: Integers, order: Integers, runs: Integers, reach: float
) -> tuple[Integers, Places, Integers, Doubles]:
    count, kinds, softness = len(places), species.max() + 1 if len(species) else 0, _SOFTNESS * reach
    rows, others = np.empty(count * _MOST_BONDS, np.int64), np.empty(count * _MOST_BONDS, np.int64)
    ends, clear, found = np.empty(len(rows), np.complex128), np.empty(len(rows)), 0
    # In the buckets' order, runs of neighbours lie side by side in memory.
    xs, ys, zs, kind_of = places.real[order], places.imag[order], depth[order], species[order]
    squares, nearest = np.empty(count), np.empty(kinds)
    who, sums, limits = np.empty(kinds, np.int64), np.empty((kinds, 4)), np.empty(kinds)
    for i in range(count):
        first, x, y, z = found, places[i].real, places[i].imag, depth[i]
        limits[:], who[:], sums[:] = reach * reach, -1, 0
        for run in range(3):
            begin, end = np.uintp(runs[i, run, 0]), np.uintp(runs[i, run, 1])
            for j in range(begin, end):
                squares[j] = (xs[j] - x) ** 2 + (ys[j] - y) ** 2 + (zs[j] - z) ** 2
            for j in range(begin, end):
                if squares[j] < limits[np.uintp(kind_of[j])]:
                    limits[kind_of[j]], who[kind_of[j]] = squares[j], j
        for kind in range(kinds):
            nearest[kind] = np.sqrt(limits[kind])
            limits[kind] = min(nearest[kind] + 5 * softness, reach) ** 2
        limits[species[i]] = 0
        for run in range(3):
            for j in range(np.uintp(runs[i, run, 0]), np.uintp(runs[i, run, 1])):
                if squares[j] < limits[np.uintp(kind_of[j])]:
                    kind = kind_of[j]
                    weight = np.exp((nearest[kind] - np.sqrt(squares[j])) / softness)
                    sums[kind, 0] += weight * (xs[j] - x)
                    sums[kind, 1] += weight * (ys[j] - y)
                    sums[kind, 2] += weight * (zs[j] - z)
                    sums[kind, 3] += weight
        for kind in range(kinds):
            if sums[kind, 3] == 0 or nearest[kind] == 0 or found == first + _MOST_BONDS:
                continue
            share, half = 0.5 / sums[kind, 3], (nearest[kind] / 2) ** 2
            middle = (x + sums[kind, 0] * share, y + sums[kind, 1] * share, z + sums[kind, 2] * share)
            room, blocked = half, half * _BLOCKED**2
            for j in who:  # Most bonds are blocked by the nearest of some other species.
                if j >= 0:
                    room = min(room, _squared(xs[j], ys[j], zs[j], middle))
            for run in range(3):
                for j in range(np.uintp(runs[i, run, 0]), np.uintp(runs[i, run, 1])):
                    if room < blocked:
                        break
                    if _squared(xs[j], ys[j], zs[j], middle) < room and squares[j] < reach * reach:
                        room = _squared(xs[j], ys[j], zs[j], middle)
            if room >= blocked:
                rows[found], others[found] = i, order[who[kind]]
                ends[found] = 2 * complex(middle[0], middle[1]) - places[i]
                clear[found] = (np.sqrt(room / half) - _BLOCKED) / (1 - _BLOCKED)
                found += 1
    return rows[:found], ends[:found], others[:found], clear[:found]
