"""MAP-Elites (Mouret and Clune): breed from the map's works, and keep each child that betters its cell."""

from collections.abc import Callable, Sequence

from ...recipe import Recipe
from .atlas import Atlas
from .nursery import Nursery
from .settings import SearchSettings
from .trial import Trial


def explore(
    nursery: Nursery, settings: SearchSettings, try_all: Callable[[Sequence[Recipe], int], Sequence[Trial]]
) -> Atlas:
    """`try_all` is also told how many cells hold a good work.

    A child depends only on the trials before it, so a larger budget goes on where a smaller one ended.
    """
    brood = nursery.founders[: settings.budget]
    trials = try_all(brood, 0)
    atlas = Atlas(settings, trials)
    while True:
        for recipe, trial in zip(brood, trials, strict=True):
            atlas.add(recipe, trial)
        if not (left := settings.budget - len(atlas.entries)):
            return atlas
        brood = nursery.brood(atlas, min(settings.brood, left))
        trials = try_all(brood, len(atlas.good))
