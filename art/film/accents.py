"""Strokes that differ: from the still on, some beats of the rhythm are deeper than others."""

import math
from collections.abc import Iterator

import numpy as np
from pydantic import BaseModel

from ..recipe import Recipe
from ..seeds import uniform

_RANGES = ((0.25, 1.4), (0.5, 1.0))
"""The weakest and strongest accents to try, in turn. A fragile body stands only the second."""
_STRIDE = 0.618034
"""Steps of the golden ratio keep each accent far from the last, and never repeat."""


class Beats(BaseModel):
    """What a film needs of `rules.rhythm`."""

    period: int
    depth: float
    accents: list[float] = []


def rhythm_of(recipe: Recipe) -> Beats | None:
    rhythm = Beats.model_validate(recipe.rules["rhythm"]) if "rhythm" in recipe.rules else None
    return rhythm if rhythm and rhythm.depth else None


def accents_to_try(seed: str, beats: int, variety: float) -> Iterator[list[float]]:
    """The first stroke is the still's own. The others are spread evenly from the weakest to the strongest."""
    order = np.argsort((uniform(seed, "film.accents") + _STRIDE * np.arange(beats - 1)) % 1, kind="stable")
    shares = np.argsort(order, kind="stable") / max(beats - 2, 1)
    for low, high in _RANGES:
        yield [1.0, *(1 + variety * (low - 1 + (high - low) * shares)).round(2).tolist()]


def accented(recipe: Recipe, still: int, accents: list[float], steps: int) -> Recipe:
    """The same run as far as the step `still`, and then with these accents over and over."""
    rules = recipe.model_dump(include={"rules"})["rules"]
    plain, beats = (math.ceil(step / rules["rhythm"]["period"]) for step in (still, recipe.warmup + steps))
    rules["rhythm"]["accents"] = [1.0] * plain + accents * ((beats - plain) // len(accents) + 2)
    return recipe.model_copy(update={"rules": rules, "steps": steps})
