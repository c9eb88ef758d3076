"""The finds of a search for animals, in families by shape."""

import bisect
import itertools
from typing import NamedTuple

from .exhibition import CuratedWork, Exhibition

_FAMILIES = ("Broad", "Round", "Oval", "Long", "Slender")
_SHAPES = (0.85, 1.3, 1.9, 2.8)
"""Length over width, at which each family gives way to the next."""


class Family(NamedTuple):
    name: str
    shapes: str
    works: list[CuratedWork]
    """From the fewest organs to the most."""


def families_of(exhibition: Exhibition) -> list[Family]:
    """Empty unless it is a search and every work is the portrait of an animal."""
    works = exhibition.works
    if exhibition.show.kind != "search" or not all(work.record.assessment.is_of_animal for work in works):
        return []
    between = [f"{low} to {high}" for low, high in itertools.pairwise(_SHAPES)]
    spans = [f"under {_SHAPES[0]}", *between, f"over {_SHAPES[-1]}"]
    families = [
        Family(name, f"{span} times as long as wide", []) for name, span in zip(_FAMILIES, spans, strict=True)
    ]
    for work in sorted(
        works, key=lambda work: [work.record.assessment.measures[key] for key in ("organs", "shape")]
    ):
        families[bisect.bisect(_SHAPES, work.record.assessment.measures["shape"])].works.append(work)
    return [family for family in families if family.works]


def description_of(work: CuratedWork) -> str:
    organs, speed, liveliness = (
        work.record.assessment.measures[key] for key in ("organs", "speed", "liveliness")
    )
    return f"{organs} organ{'s' * (organs != 1)}, speed {speed:.1f}, liveliness {liveliness:.1f}"
