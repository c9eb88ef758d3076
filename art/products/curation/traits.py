"""Traits, and how rare each work's are among the rest."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ...recipe import Recipe, canonical
from ..breeding import TABLES
from .anatomy import ANATOMY
from .curator import Assessment

Traits = dict[str, str | int | float]
MEASURED = ("symmetry", "organisms", "motion", "coverage", "survival", "structure", "persistence")
_BINS = 8
_MOST_ENTRIES = 4
"""More entries of a matrix than this would bury the other traits."""
_MOST_CLASSES = 12


class Histogram(NamedTuple):
    labels: list[str]
    places: list[int]
    """Each work's bar, or -1 if it lacks the trait."""
    ordered: bool


def traits_of(recipe: Recipe, assessment: Assessment) -> Traits:
    """What the seed chose, then what was measured."""
    chosen: dict[str, Any] = {key.removesuffix(".name"): value for key, value in recipe.choices.items()}
    if sum(key.startswith(TABLES) for key in chosen) > _MOST_ENTRIES:
        chosen = {key: value for key, value in chosen.items() if not key.startswith(TABLES)}
    chosen |= {"style": recipe.style_name, "palette": recipe.palette.get("name")}
    traits: Traits = {
        key: value if type(value) in (str, int, float) else canonical(value)
        for key, value in sorted(chosen.items(), key=lambda item: ("." in item[0], item[0]))
    }
    fold, symmetry = assessment.measures["fold"], assessment.measures["symmetry"]
    form = f"{fold}-fold" if fold > 1 else "mirrored" if symmetry > 0.8 else "free"
    measured = ANATOMY if assessment.is_of_animal else MEASURED
    return traits | {"form": form} | {name: assessment.measures[name] for name in measured}


def histograms(works: Sequence[Traits]) -> dict[str, Histogram]:
    """A bar for each value of a trait or, where numbers take many values, for each eighth of their range."""
    found = {}
    for name in dict.fromkeys(name for traits in works for name in traits):
        values: list[Any] = [traits.get(name) for traits in works]
        distinct = {value for value in values if value is not None}
        numeric = not any(isinstance(value, str) for value in distinct)
        few = len(distinct) <= min(_MOST_CLASSES, max(len(values) // 2, 2))
        if numeric and not few:
            edges = np.linspace(min(distinct), max(distinct), _BINS + 1)
            labels = [f"{edges[bar]:.3g} to {edges[bar + 1]:.3g}" for bar in range(_BINS)]
            places = [-1 if value is None else int(np.digitize(value, edges[1:-1])) for value in values]
        else:
            classes = sorted(distinct, key=None if numeric else lambda value: (_lead(value), str(value)))
            labels, bars = [str(value) for value in classes], {value: i for i, value in enumerate(classes)}
            places = [bars.get(value, -1) for value in values]
        found[name] = Histogram(labels, places, numeric)
    return found


def _lead(value: object) -> int:
    """So that 10-fold follows 9-fold."""
    number = str(value).partition("-")[0]
    return int(number) if number.isdecimal() else 0


def rarities(found: dict[str, Histogram], count: int) -> list[float]:
    """The surprise of each work in bits: the sum over its traits of -log2(share of works in its bar)."""
    bits = [0.0] * count
    for histogram in found.values():
        sizes = Counter(histogram.places)
        for index, place in enumerate(histogram.places):
            bits[index] += math.log2(count / sizes[place])
    return [round(value, 2) for value in bits]
