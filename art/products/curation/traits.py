"""Traits, and how rare each work's are among the rest."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...recipe import Recipe, canonical
from ...traits import Trait, Traits
from ..breeding import TABLES
from .anatomy import ANATOMY
from .curator import Assessment
from .declared import NAME, declared_traits
from .measures import MEASURES, WORDED, Measured, form_of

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
    binned: bool
    """Whether its bars are ranges."""


class Rarity(NamedTuple):
    """In bits. Works are ranked by each in turn."""

    rarest: float
    total: float
    incidental: float


def traits_of(recipe: Recipe, assessment: Assessment, measured: Measured) -> Traits:
    """Those that the piece declares. Failing that, what the seed chose, then what was measured."""
    if recipe.traits:
        return declared_traits(recipe, measured)
    chosen: dict[str, Any] = {key.removesuffix(".name"): value for key, value in recipe.choices.items()}
    if sum(key.startswith(TABLES) for key in chosen) > _MOST_ENTRIES:
        chosen = {key: value for key, value in chosen.items() if not key.startswith(TABLES)}
    chosen |= {"style": recipe.style_name, "palette": recipe.palette.get("name")}
    traits: Traits = {
        key: value if type(value) in (str, int, float) else canonical(value)
        for key, value in sorted(chosen.items(), key=lambda item: ("." in item[0], item[0]))
    }
    shown = ANATOMY if assessment.is_of_animal else MEASURED
    return traits | {"form": form_of(assessment)} | {name: assessment.measures[name] for name in shown}


def naming_trait(recipe: Recipe) -> str | None:
    """The trait that holds the animal's name, which makes no work rarer than another."""
    return next((trait.name for trait in recipe.traits if trait.of == NAME), None)


def incidental_traits(recipe: Recipe) -> set[str]:
    """Measures that the artist has not cut into bands."""
    if not recipe.traits:
        return {*MEASURED, *ANATOMY, "form"}
    return {one.name for one in recipe.traits if one.of in {*MEASURES} - {*WORDED} and not one.bands}


def histograms(works: Sequence[Traits], declared: Sequence[Trait] = ()) -> dict[str, Histogram]:
    """A bar for each value of a trait or, where numbers take many values, for each eighth of their range."""
    found, bands = {}, {trait.name: trait.bands for trait in declared}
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
            if distinct <= {*bands.get(name, ())}:
                classes.sort(key=bands[name].index)
            labels, bars = [str(value) for value in classes], {value: i for i, value in enumerate(classes)}
            places = [bars.get(value, -1) for value in values]
        found[name] = Histogram(labels, places, numeric, numeric and not few)
    return found


def _lead(value: object) -> int:
    """So that 10-fold follows 9-fold."""
    number = str(value).partition("-")[0]
    return int(number) if number.isdecimal() else 0


def rarities(found: dict[str, Histogram], count: int, incidental: Collection[str] = ()) -> list[Rarity]:
    """A value's surprise, in bits, is -log2 of the share of works in its bar.

    Nearly every work is unusual in some measure or fine number, so those only break ties.
    """
    named: list[list[float]] = [[] for _ in range(count)]
    rest = [0.0] * count
    for name, histogram in found.items():
        sizes = Counter(histogram.places)
        for index, place in enumerate(histogram.places):
            if histogram.binned or name in incidental:
                rest[index] += math.log2(count / sizes[place])
            else:
                named[index].append(math.log2(count / sizes[place]))
    return [
        Rarity(*(round(bits, 2) for bits in (max(own, default=0), sum(own), other)))
        for own, other in zip(named, rest, strict=True)
    ]
