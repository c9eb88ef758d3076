"""The map: every trial so far, and for each combination of measures the best. pyribs keeps the cells."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...arrays import Doubles
from ...recipe import Recipe
from .axis import SCALES, Axis
from .settings import SearchSettings
from .trial import Trial

_FEWEST = 12


class Entry(NamedTuple):
    number: int
    """From 1, in the order of trial."""
    recipe: Recipe
    trial: Trial
    shares: list[float]
    """Where it lies along each axis, from 0 to 1; NaN if it could not be measured."""


class SearchMap:
    def __init__(self, settings: SearchSettings, founders: Sequence[Trial]) -> None:
        """The founders set the scale of each axis. They are still to be added."""
        from ribs.archives import GridArchive  # It takes two seconds, which a refusal should not wait for.

        self.bar = settings.bar
        self.axes: dict[str, Axis] = {
            name: SCALES[name].around([trial.measures[name] for trial in founders if trial.measures])
            for name in settings.map
        }
        self.archive = GridArchive(
            solution_dim=1, dims=[settings.bins] * len(self.axes), ranges=[(0, 1)] * len(self.axes)
        )
        self.entries: list[Entry] = []

    def add(self, recipe: Recipe, trial: Trial) -> None:
        """A work with a fault takes no cell, however it scores."""
        shares = [axis.share(trial.measures.get(name, np.nan)) for name, axis in self.axes.items()]
        self.entries.append(Entry(len(self.entries) + 1, recipe, trial, shares))
        if trial.fault is None:
            self.archive.add_single([len(self.entries) - 1], trial.score, shares)

    @property
    def elites(self) -> list[Entry]:
        """The holder of each cell, in the order of the cells."""
        held = self.archive.data(["index", "solution"])
        return [self.entries[int(index)] for index in held["solution"][np.argsort(held["index"]), 0]]

    @property
    def good(self) -> list[Entry]:
        return [elite for elite in self.elites if elite.trial.score >= self.bar]

    @property
    def best(self) -> list[Entry]:
        """The good works or, while they are few, the nearest to that. A sparse style may never be good."""
        elites = self.elites
        bar = min([self.bar, *sorted((elite.trial.score for elite in elites), reverse=True)[:_FEWEST]])
        return [elite for elite in elites if elite.trial.score >= bar]

    def cells_of(self, shares: Doubles) -> NDArray[np.int32]:
        """The axes are the last dimension."""
        return self.archive.index_of(shares.reshape(-1, len(self.axes))).reshape(shares.shape[:-1])

    def place_of(self, entry: Entry) -> tuple[int, ...]:
        return tuple(self.archive.int_to_grid_index(self.archive.index_of([entry.shares]))[0].tolist())
