"""Which organisms stand on a plate, their numbers, and which of them face each other."""

import math
from dataclasses import dataclass
from string import ascii_lowercase

from ...organisms import Organism, Organisms

_FULL = 9
"""A plate with fewer figures than this takes more than one of a kind."""
_NEAR_IN_RANK = 4
_LEAST_MERIT, _FEWEST_FIGURES = 0.15, 7
"""Bodies with less than this share of the best one's merit serve only to make up so many figures."""


@dataclass(frozen=True)
class Specimen:
    organism: Organism
    number: int
    """Its kind's, from 1."""
    letter: str
    """Empty if its kind has no other figure."""

    @property
    def label(self) -> str:
        return f"{self.number}{self.letter}"


def chosen_from(found: Organisms, most_kinds: int) -> list[list[Specimen]]:
    """The grandest, then pairs, then at most one alone."""
    kinds = _worth_showing(found)[:most_kinds]
    counts = _counts([len(kind) for kind in kinds], min(_FULL, most_kinds))
    groups: list[list[Specimen]] = []
    singles: list[Specimen] = []
    for number, (kind, count) in enumerate(zip(kinds, counts, strict=True), 1):
        own = [Specimen(kind[nth], number, ascii_lowercase[nth] * (count > 1)) for nth in range(count)]
        singles += own[: count % 2]
        groups += [own[nth : nth + 2] for nth in range(count % 2, count, 2)]
    grandest = singles.pop(0)
    while len(singles) > 1:
        first = singles.pop(0)
        second = min(singles[:_NEAR_IN_RANK], key=lambda other: _unlike(first.organism, other.organism))
        singles.remove(second)
        groups.append([first, second])
    groups.sort(key=lambda pair: -pair[0].organism.count - pair[1].organism.count)
    return [[grandest], *groups, *([singles] if singles else [])]


def _worth_showing(found: Organisms) -> list[list[Organism]]:
    """By kind, the best first. Bodies that are not whole are a last resort."""
    kept = sorted([one for one in found if one.whole] or found, key=_merit, reverse=True)
    kinds: dict[int, list[Organism]] = {}
    for rank, one in enumerate(kept):
        if rank < _FEWEST_FIGURES or _merit(one) >= _LEAST_MERIT * _merit(kept[0]):
            kinds.setdefault(one.kind, []).append(one)
    return list(kinds.values())


def _merit(one: Organism) -> float:
    """On a plate, size counts for more, and a body in scattered parts would read as several figures."""
    return round(one.fineness * one.solidity * math.sqrt(math.sqrt(one.count)), 3)


def _counts(available: list[int], full: int) -> list[int]:
    """The figures of each kind. The first kind's are odd, since one of them has the middle."""
    counts = [1] * len(available)
    for _ in range(full):
        for kind in (*range(1, len(counts)), 0):
            more = 1 if kind and counts[kind] == 1 else 2
            if sum(counts) + more <= full and counts[kind] + more <= available[kind]:
                counts[kind] += more
    return counts


def _unlike(one: Organism, other: Organism) -> float:
    shapes = one.length * other.width, other.length * one.width
    return round(
        abs(shapes[0] - shapes[1]) / (sum(shapes) or 1)
        + 0.5 * abs(one.count - other.count) / (one.count + other.count),
        3,
    )
