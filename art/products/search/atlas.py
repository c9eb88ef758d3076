"""The map: for each combination of measures, the best work so far. pyribs keeps it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from ribs.archives import GridArchive

from ...recipe import Recipe
from .trial import Trial

_SCALES = {
    "organisms": (1, 100, True),
    "motion": (0.05, 2, True),
    "structure": (0.08, 0.43, False),
    "persistence": (0, 1, False),
    "symmetry": (0, 1, False),
    "coverage": (0.1, 0.7, False),
    "survival": (0, 1, False),
}
"""The ends of each measure, and whether its steps are ratios. The end steps take all that lies beyond."""


class Elite(NamedTuple):
    number: int
    recipe: Recipe
    trial: Trial
    place: tuple[int, ...]


class Atlas:
    def __init__(self, measures: Sequence[str], bins: int) -> None:
        self.measures, self.bins = measures, bins
        self.archive = GridArchive(
            solution_dim=1, dims=[bins] * len(measures), ranges=[(0, 1)] * len(measures)
        )
        self._by_place: dict[tuple[int, ...], Elite] = {}

    def add(self, number: int, recipe: Recipe, trial: Trial) -> None:
        """A work with a fault has no place, however it scores."""
        if trial.fault is None:
            shares = self.shares(trial)
            if self.archive.add_single([number], trial.merit, shares)["status"]:
                place = tuple(self.archive.int_to_grid_index(self.archive.index_of([shares]))[0].tolist())
                self._by_place[place] = Elite(number, recipe, trial, place)

    def shares(self, trial: Trial) -> list[float]:
        """Where it lies along each axis, from 0 to 1."""
        return [_share(name, trial.measures[name]) for name in self.measures]

    @property
    def elites(self) -> list[Elite]:
        return [self._by_place[place] for place in sorted(self._by_place)]

    @property
    def good(self) -> list[Elite]:
        return [elite for elite in self.elites if elite.trial.good]

    @property
    def axes(self) -> dict[str, list[str]]:
        """The label of each step."""
        axes = {}
        for name in self.measures:
            low, high, ratios = _SCALES[name]
            edges = [
                f"{edge:.2g}" for edge in (np.geomspace if ratios else np.linspace)(low, high, self.bins + 1)
            ]
            middle = [f"{edges[step]} to {edges[step + 1]}" for step in range(1, self.bins - 1)]
            axes[name] = [f"under {edges[1]}", *middle, f"over {edges[-2]}"]
        return axes


def _share(name: str, value: float) -> float:
    low, high, ratios = _SCALES[name]
    value = min(max(value, low), high)
    return float(np.log(value / low) / np.log(high / low)) if ratios else (value - low) / (high - low)
