"""MAP-Elites (Mouret and Clune): breed from the map's works, and keep each child that betters its cell."""

from collections.abc import Callable, Sequence

from ...recipe import Recipe
from .breeders import Breeder
from .search_map import SearchMap
from .settings import SearchSettings
from .trial import Trial


def explore(
    breeder: Breeder, settings: SearchSettings, try_all: Callable[[Sequence[Recipe], int], Sequence[Trial]]
) -> SearchMap:
    """`try_all` is also told how many cells hold a good work.

    A child depends only on the trials before it, so a larger budget goes on where a smaller one ended.
    """
    brood = breeder.founders[: settings.budget]
    trials = try_all(brood, 0)
    search_map = SearchMap(settings, trials)
    while True:
        for recipe, trial in zip(brood, trials, strict=True):
            search_map.add(recipe, trial)
        if not (left := settings.budget - len(search_map.entries)):
            return search_map
        brood = breeder.brood(search_map, min(settings.brood, left))
        trials = try_all(brood, len(search_map.good))
