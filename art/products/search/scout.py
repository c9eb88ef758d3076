"""Guessing a child's merit and measures from the trials so far, so that only promising ones are simulated.

The guess is a Gaussian process's mean. It only chooses what is tried: the map holds real trials alone.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from ...recipe import Recipe
from ...sim.portable import normal
from ..breeding import Genes, numbers_in
from ..curation.curator import GOOD
from .atlas import Atlas
from .trial import Trial

_MEMORY = 800
_REACH, _NOISE = 0.2, 0.1
"""The mean squared difference of genes at which trials stop informing each other, and their scatter."""
_KINSHIP = (0.15, 0.1, 0.05)
"""How much it tells that two trials share a seed, a style and a palette."""
_DOUBT, _MERIT_DOUBT, _GUESSES = 0.1, 0.07, 96


class Scout:
    def __init__(self, history: Sequence[tuple[Recipe, Trial]], genes: Genes, atlas: Atlas) -> None:
        known = [(recipe, trial) for recipe, trial in history if trial.measures][-_MEMORY:]
        self.genes, self.atlas, self.scouted = genes, atlas, bool(known)
        self.taken = {elite.place: 1.0 for elite in atlas.good}
        """How likely each cell is to hold a good work, once this brood is tried."""
        width = 1 + len(atlas.measures)
        spreads = [_MERIT_DOUBT, *[_DOUBT] * len(atlas.measures)]
        self.errors = normal("scout", "errors", np.arange(_GUESSES * width)).reshape(-1, width) * spreads
        if known:
            self.known = self._features([recipe for recipe, _ in known])
            found = np.array([[trial.merit, *atlas.shares(trial)] for _, trial in known])
            self.mean = found.mean(axis=0)
            likeness = self._likeness(self.known) + _NOISE * np.eye(len(known))
            self.weights = np.linalg.solve(likeness, found - self.mean)

    def choose(self, candidates: Sequence[Recipe]) -> Recipe:
        """The one most likely to put a good work in a cell that has none."""
        if not self.scouted:
            return candidates[0]
        guesses = self.mean + self._likeness(self._features(candidates)) @ self.weights
        outcomes = guesses[:, None] + self.errors
        places = (outcomes[..., 1:] * self.atlas.bins).clip(0, self.atlas.bins - 1).astype(int)
        hits = [
            list(map(tuple, cells[good].tolist()))
            for cells, good in zip(places, outcomes[..., 0] >= GOOD, strict=True)
        ]
        promise = [sum(1 - self.taken.get(cell, 0) for cell in cells) for cells in hits]
        best = int(np.argmax(np.array(promise) + guesses[:, 0].round(3)))
        for cell in hits[best]:
            self.taken[cell] = min(self.taken.get(cell, 0) + 1 / _GUESSES, 1)
        return candidates[best]

    def _features(self, recipes: Sequence[Recipe]) -> tuple[NDArray[np.float64], NDArray[Any]]:
        genes = [
            [(numbers.get(key, low) - low) / (high - low or 1) for key, (low, high, _) in self.genes.items()]
            for numbers in map(numbers_in, recipes)
        ]
        return np.array(genes), np.array(
            [[one.seed, one.style["name"], one.palette["name"]] for one in recipes]
        )

    def _likeness(self, features: tuple[NDArray[np.float64], NDArray[Any]]) -> NDArray[np.float64]:
        (genes, kin), (known_genes, known_kin) = features, self.known
        near = np.exp(-cdist(genes, known_genes, "sqeuclidean") / (_REACH * len(self.genes)))
        return near + (kin[:, None] == known_kin) @ np.array(_KINSHIP)
