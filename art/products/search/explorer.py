"""MAP-Elites (Mouret and Clune): breed from the map's works, and keep each child that betters its cell."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...recipe import Recipe
from ...seeds import uniform
from ..breeding import Genes, breed, numbers_in, with_look_of, with_numbers
from .atlas import Atlas
from .scout import Scout
from .settings import SearchSettings
from .trial import Trial

_LITTER = 16
"""Children that are bred for each one that is simulated."""
_FEWEST_PARENTS = 6
_TRANSPLANTS = 0.25
"""The share of children whose genes go into another founder, with its start and its symmetry."""
_HOSTS = 3
"""Such a litter tries a few founders, so that the scout can pass over a hopeless one."""


def explore(
    founders: Sequence[Recipe],
    genes: Genes,
    seed: str,
    settings: SearchSettings,
    try_all: Callable[[Sequence[Recipe], Atlas], Sequence[Trial]],
) -> Atlas:
    """A child depends only on the trials before it, so a larger budget goes on where a smaller one ended."""
    atlas = Atlas(settings.map, settings.bins)
    history: list[tuple[Recipe, Trial]] = []
    brood = list(founders[: settings.budget])
    while True:
        for recipe, trial in zip(brood, try_all(brood, atlas), strict=True):
            history.append((recipe, trial))
            atlas.add(len(history), recipe, trial)
        if len(history) >= settings.budget:
            return atlas
        nursery, scout = _Nursery.of(founders, atlas, genes, settings), Scout(history, genes, atlas)
        numbers = range(len(history), min(len(history) + settings.brood, settings.budget))
        brood = [scout.choose(list(nursery.litter(f"{number}:{seed}"))) for number in numbers]


@dataclass(frozen=True)
class _Nursery:
    founders: Sequence[Recipe]
    parents: Sequence[Recipe]
    odds: Sequence[float]
    genes: Genes
    settings: SearchSettings

    @classmethod
    def of(
        cls, founders: Sequence[Recipe], atlas: Atlas, genes: Genes, settings: SearchSettings
    ) -> "_Nursery":
        ranked = sorted(atlas.elites, key=lambda elite: -elite.trial.merit)
        elites = ranked[: max(len(atlas.good), _FEWEST_PARENTS)]  # The children of duds are mostly duds.
        if settings.like or not elites:  # Bred from the favourites alone, variations stay near them.
            return cls(founders, founders, [1.0] * len(founders), genes, settings)
        # Good works with few good neighbours breed most, since their children find the empty cells.
        good = np.array([elite.place for elite in atlas.good]).reshape(-1, len(atlas.measures))
        crowds = [int((np.abs(good - elite.place).sum(axis=1) <= 2).sum()) for elite in elites]
        odds = [
            (min(one.trial.merit, 0.65) + 0.01) ** 4 / (2 + n) for one, n in zip(elites, crowds, strict=True)
        ]
        return cls(founders, [elite.recipe for elite in elites], odds, genes, settings)

    def litter(self, seed: str) -> Iterator[Recipe]:
        """All wear one founder's look. Were looks inherited or chosen, the starkest would take the map."""
        look, fate, *hosts = uniform(seed, "search.litter", np.arange(2 + _HOSTS)).tolist()
        model, *bodies = (self.founders[int(chance * len(self.founders))] for chance in (look, *hosts))
        totals = np.cumsum(self.odds)
        for index in range(_LITTER):
            chances = uniform(seed, "search.parents", index, np.arange(2)) * totals[-1]
            mother, father = (self.parents[place] for place in np.searchsorted(totals, chances))
            child = breed(mother, father, f"{index}:{seed}", self.settings.variation, self.genes)
            if not self.settings.like and fate < _TRANSPLANTS:
                body = bodies[index % _HOSTS]
                room = numbers_in(body)
                moved = {
                    key: value
                    for key, value in numbers_in(child).items()
                    if key in self.genes and key in room
                }
                child = with_numbers(body, moved) or child
            yield child if self.settings.like else with_look_of(child, model)
