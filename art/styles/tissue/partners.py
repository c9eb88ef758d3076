"""The other species that each particle faces, with nothing in between."""

from typing import NamedTuple

import numpy as np

from ...draw import Doubles, Floats, Integers, Ints, Places, helper, kernel
from .buckets import Buckets

f32 = np.float32
_MOST_BONDS = 6
_SHELL = f32(0.17)
"""As a share of the reach: a bond ends among all of a species that are up to this much beyond its nearest."""
_BLOCKED = 0.45
"""A bond is gone when some particle is this near its middle, as a share of half its length."""
_ONE = int(f32(1).view(np.int32))


class Partners(NamedTuple):
    """For each bond: its particle, the place that it reaches on another species, and who is nearest there."""

    rows: Integers
    ends: Places
    others: Integers
    clear: Doubles
    """From 0, where something lies between, to 1."""


def partners(places: Places, depth: Doubles, species: Integers, reach: float) -> Partners:
    order, starts, runs = Buckets.of(places, reach)
    points = (np.stack([places.real, places.imag, depth])[:, order] / reach).astype(f32, order="C")
    others = np.full((len(order), _MOST_BONDS), -1)
    ways, rooms = np.zeros(others.shape, np.complex64), np.zeros(others.shape, f32)
    _find(points, species[order], int(species.max(initial=0)) + 1, starts, runs, others, ways, rooms)
    found = others >= 0
    rows, clear = (
        order[np.nonzero(found)[0]],
        (np.sqrt(rooms[found], dtype=float) - _BLOCKED) / (1 - _BLOCKED),
    )
    return Partners(rows, places[rows] + reach * ways[found], order[others[found]], clear)


@helper
def _gather(
    points: Floats, species: Integers, runs: Integers, near: Floats, whose: Integers, ends: Integers
) -> None:
    """Copy those in the runs to `near`, so that species k lies from `ends[k]` to `ends[k + 1]`."""
    for kind in range(len(ends)):
        ends[kind] = 0
    for run in range(3):
        for j in range(runs[run, 0], runs[run, 1]):
            ends[species[j] + 2] += np.uintp(1)
    for kind in range(1, len(ends)):
        ends[kind] += ends[kind - 1]
    for run in range(3):
        for j in range(runs[run, 0], runs[run, 1]):
            at = ends[species[j] + 1]
            near[0, at], near[1, at], near[2, at], whose[at] = points[0, j], points[1, j], points[2, j], j
            ends[species[j] + 1] += np.uintp(1)


@helper
def _measure(near: Floats, begin: int, end: int, x: f32, y: f32, z: f32, squares: Floats) -> None:
    for j in range(begin, end):
        across, down, behind = near[0, j] - x, near[1, j] - y, near[2, j] - z
        squares[j] = across * across + down * down + behind * behind


@helper
def _least(bits: Ints, begin: int, end: int, least: np.int32) -> np.int32:
    """Positive floats are in the order of their bits, whose minimum is found several at a time."""
    for j in range(begin, end):
        least = min(least, bits[j])
    return least


@kernel
def _find(
    points: Floats,
    species: Integers,
    kinds: int,
    starts: Integers,
    runs: Integers,
    others: Integers,
    ways: Places,
    rooms: Floats,
) -> None:
    """Lengths are in reaches. A bond's room is the least square distance from its middle, over its ends'."""
    count = len(species)
    near, whose, ends = np.empty((3, count), f32), np.empty(count, np.int64), np.empty(kinds + 2, np.uintp)
    squares, from_middle, least = np.empty(count, f32), np.empty(count, f32), np.empty(kinds + 1, f32)
    square_bits, middle_bits, least_bits = (
        squares.view(np.int32),
        from_middle.view(np.int32),
        least.view(np.int32),
    )
    for bucket in range(len(runs)):
        _gather(points, species, runs[bucket], near, whose, ends)
        for i in range(starts[bucket], starts[bucket + 1]):
            x, y, z, found = points[0, i], points[1, i], points[2, i], 0
            _measure(near, ends[0], ends[kinds], x, y, z, squares)
            for kind in range(kinds):
                least_bits[kind] = _least(square_bits, ends[kind], ends[kind + 1], np.int32(_ONE))
            for kind in range(kinds):
                if kind == species[i] or not 0 < least[kind] < 1 or found == _MOST_BONDS:
                    continue
                limit = np.square(np.sqrt(least[kind]) + _SHELL)
                steep, limit, nearest = f32(1) / (limit - least[kind]), min(limit, f32(1)), ends[kind]
                total = across = down = behind = f32(0)
                for j in range(ends[kind], ends[kind + 1]):
                    if squares[j] < limit:
                        weight = f32(1) - (squares[j] - least[kind]) * steep
                        weight *= np.square(np.square(weight))
                        across, down = across + weight * (near[0, j] - x), down + weight * (near[1, j] - y)
                        total, behind = total + weight, behind + weight * (near[2, j] - z)
                        nearest = j if squares[j] == least[kind] else nearest
                across, down, behind = (
                    across / (total + total),
                    down / (total + total),
                    behind / (total + total),
                )
                least[kinds] = half = least[kind] / f32(4)
                farthest = np.square(np.sqrt(half) + np.sqrt(across * across + down * down + behind * behind))
                for other in range(kinds):
                    if least[other] < farthest and least[kinds] >= half * _BLOCKED**2:
                        _measure(
                            near, ends[other], ends[other + 1], x + across, y + down, z + behind, from_middle
                        )
                        least_bits[kinds] = _least(
                            middle_bits, ends[other], ends[other + 1], least_bits[kinds]
                        )
                if least[kinds] >= half * _BLOCKED**2:
                    others[i, found], rooms[i, found] = whose[nearest], least[kinds] / half
                    ways[i, found], found = 2 * complex(across, down), found + 1
