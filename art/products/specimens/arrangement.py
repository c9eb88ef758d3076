"""Figures laid out as on one of Haeckel's plates: the grandest in the middle, and the rest in mirrored pairs.

Two figures could both be magnified by some factor before they touch. Each figure in turn moves to where the
least such factors are greatest, and then swells into any room that is left round it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...arrays import Doubles
from .outline import DOWN, LEFT, RIGHT, UP, along, opposite, sides_of

_ROUNDS = 14
_START = 0.72
"""How far out the ring lies on which the figures begin."""
_NUDGES = np.stack(np.meshgrid(*[np.array([0, -1, 1, -2, 2]) / 25] * 2), axis=-1).reshape(-1, 2)
_MIRRORED, _STACKED = np.array([[[-1, 1], [1, 1]], [[0, -1], [0, 1]]])
_MOST_SWELLING = 1.35
_CENTRING = 6
"""How strongly the grandest keeps to the middle, when nothing balances the figures above or below it."""


class Place(NamedTuple):
    centre: Doubles
    scale: float


@dataclass
class _Group:
    outlines: Doubles
    copies: Doubles
    """What its place is multiplied by, for each of its figures."""
    place: Doubles
    swelling: float = 1

    @property
    def reach(self) -> Doubles:
        return self.outlines * self.swelling


def arranged(groups: Sequence[Doubles], half: Doubles) -> list[Place]:
    """A place for each figure, such that none overlaps another or leaves the field from -`half` to `half`.

    A group has the outlines of one figure or two, in the proportions that they should roughly keep.
    """
    groups, half = [np.round(outlines, 2).clip(0.01) for outlines in groups], np.round(half, 3)
    pairs = [index for index, outlines in enumerate(groups) if len(outlines) == 2]
    stackable = pairs[:2] + pairs[2:][-1:] if len(pairs) == len(groups) - 1 else []
    trials = (
        _settled(_ringed(groups, half, order), half)
        for stacked in (None, *stackable)
        for order in _orders([index for index in pairs if index != stacked])
    )
    best = max(trials, key=lambda trial: _merit(trial, half))
    scale = _least_room(best, half)
    return [Place(group.place * copy, scale * group.swelling) for group in best for copy in group.copies]


def _orders(pairs: list[int]) -> list[tuple[int, ...]]:
    """From top to bottom: with the first at the ends, either way up, and with the first in the middle."""
    outside, inside = pairs[::2] + pairs[1::2][::-1], pairs[::2][::-1] + pairs[1::2]
    return sorted({tuple(outside), tuple(outside[::-1]), tuple(inside)})


def _ringed(outlines: Sequence[Doubles], half: Doubles, order: tuple[int, ...]) -> list[_Group]:
    """The pairs in `order` face each other. Any other figures stand above and below the middle."""
    groups = [_Group(own, _STACKED[: len(own)], _START * half) for own in outlines]
    groups[0].place = np.zeros(2)
    for nth, index in enumerate(order):
        down = (2 * nth + 1) / len(order) - 1
        groups[index].copies = _MIRRORED
        groups[index].place = np.array([min(3.5 * (1 - abs(down)), 1), min(max(1.5 * down, -1), 1)])
        groups[index].place *= _START * half
    return groups


def _settled(groups: list[_Group], half: Doubles) -> list[_Group]:
    grandest, *rest = groups
    lopsided = (len(rest) == 1 and rest[0].copies is _MIRRORED) or any(len(one.copies) == 1 for one in rest)
    for turn in range(_ROUNDS):
        nudges = _NUDGES * half * (1 - turn / _ROUNDS)
        for group in rest:
            _move(group, group.place + nudges, _without(group, groups), half)
        if lopsided:
            _move(grandest, grandest.place + nudges, rest, half, _CENTRING * (len(rest) - 1))
        least = _least_room(groups, half)
        for group in groups if turn > 3 else ():
            spare = _rooms(group, group.place[None], _without(group, groups), half).min() / least
            group.swelling = min(group.swelling * float(np.sqrt(spare)), _MOST_SWELLING)
    return groups


def _without(group: _Group, groups: list[_Group]) -> list[_Group]:
    return [other for other in groups if other is not group]


def _move(group: _Group, places: Doubles, others: list[_Group], half: Doubles, centring: float = 0) -> None:
    tightness = 1 / np.maximum(_rooms(group, places, others, half), 1e-3)
    for _ in range(3):  # The eighth power: the nearest neighbours count most.
        tightness = tightness * tightness
    crowding = tightness.cumsum(axis=1)[:, -1] * (1 + centring * np.abs(places[:, 1]) / half[1])
    group.place = places[crowding.argmin()]


def _rooms(group: _Group, places: Doubles, others: list[_Group], half: Doubles) -> Doubles:
    """For each of its possible places, the factors at which its figures would touch each thing round them."""
    centres, reach = places[:, None] * group.copies, group.reach
    rooms = [(half - centres) / reach[:, [RIGHT, DOWN]], (half + centres) / reach[:, [LEFT, UP]]]
    if len(reach) == 2:
        rooms.append((along(centres[:, 1] - centres[:, 0]) / (reach[0] + opposite(reach[1]))).max(axis=1))
    if others:
        theirs = np.concatenate([other.place * other.copies for other in others])
        both = reach[:, None] + opposite(np.concatenate([other.reach for other in others]))
        rooms.append(((along(theirs) - along(centres)[:, :, None]) / both).max(axis=-1))
    return np.hstack([room.reshape(len(places), -1) for room in rooms])


def _least_room(groups: list[_Group], half: Doubles) -> float:
    return min(float(_rooms(one, one.place[None], _without(one, groups), half).min()) for one in groups)


def _merit(groups: list[_Group], half: Doubles) -> float:
    """Greater when the figures are larger, and when those above the middle balance those below it."""
    sizes = [float(sides_of(reach).sum()) for group in groups for reach in group.reach]
    heights = [float(group.place[1] * copy[1] / half[1]) for group in groups for copy in group.copies]
    leaning = math.fsum(size * height for size, height in zip(sizes, heights, strict=True))
    return _least_room(groups, half) * (math.fsum(sizes) - abs(leaning))
