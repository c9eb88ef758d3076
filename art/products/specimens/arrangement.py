"""Figures laid out as on one of Haeckel's plates: the grandest in the middle, and the rest in mirrored pairs.

Two figures could both be magnified by some factor before they touch. Each figure in turn moves to where the
least such factors are greatest, and then swells into any room that is left round it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...arrays import Doubles
from .outline import DOWN, LEFT, RIGHT, UP, along, opposite

_ROUNDS = 14
_GRID = np.stack(np.meshgrid(np.arange(17) / 17, np.arange(-16, 17) / 17), axis=-1).reshape(-1, 2)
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
    groups, half = [np.round(outlines, 2) for outlines in groups], np.round(half, 3)
    pairs = [index for index, outlines in enumerate(groups) if len(outlines) == 2]
    stackable = pairs[:3] if len(pairs) == len(groups) - 1 else []
    best = max(
        (_settled(groups, half, stacked) for stacked in (None, *stackable)), key=lambda it: _cover(it, half)
    )
    scale = _least_room(best, half)
    return [Place(group.place * copy, scale * group.swelling) for group in best for copy in group.copies]


def _settled(outlines: Sequence[Doubles], half: Doubles, stacked: int | None) -> list[_Group]:
    """The pair `stacked` stands above and below the middle."""
    groups = [
        _Group(own, _STACKED[-len(own) :] if len(own) == 1 or index == stacked else _MIRRORED, np.zeros(2))
        for index, own in enumerate(outlines)
    ]
    grandest, rest = groups[0], sorted(groups[1:], key=lambda group: bool(group.copies[0, 0]))
    for count, group in enumerate(rest):
        _move(group, _GRID * half, [grandest, *rest[:count]], half)
    lopsided = len(outlines[-1]) == 1 < len(outlines) or (len(rest) == 1 and stacked is None)
    for turn in range(_ROUNDS):
        nudges = _NUDGES * half * (1 - turn / _ROUNDS)
        for group in rest:
            places = np.vstack([group.place + nudges, _GRID * half]) if turn < 2 else group.place + nudges
            _move(group, places, _without(group, groups), half)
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


def _cover(groups: list[_Group], half: Doubles) -> float:
    """Greater when the figures are larger."""
    return _least_room(groups, half) * sum(group.swelling for group in groups)
