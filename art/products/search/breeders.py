"""Where the next recipes to try come from."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from ...arrays import Doubles
from ...recipe import Recipe, canonical
from ...seeds import uniform
from ..breeding import NEAR_MOTHER, Genes, bred_whole, breed, cross, genome_of, with_genome
from ..seed_lists import derived_seeds
from .search_map import SearchMap
from .surrogate import Surrogate, features_of, inheritance_of

_CANDIDATES = 4096
_STRIDES = (0.4, 2.0)
"""The least and greatest mutation, as multiples of `variation`."""
_LIKE_MOTHER = (-0.1, 0.2)
"""An animal's share of its father. With more, its mother would tell little of its place on the map."""
_NEIGHBOURHOOD = 0.2
"""The share of an axis within which trials crowd each other."""
_STAY = 0.3
"""The share of children that keep their mother's host."""
_SIBLINGS = 0.7
"""A child's promise counts for this much less with each sibling that is already chosen."""
_MOST_OPTIONS = 24
_OPTION_WEIGHT = 1.5
"""How far apart two options are, to the surrogate."""


class Breeder(Protocol):
    founders: Sequence[Recipe]
    """They are tried first."""

    def brood(self, search_map: SearchMap, count: int) -> list[Recipe]:
        """It depends only on the trials so far, and a smaller count gives the start of a larger one's."""


class FromFavourites:
    """Variations of favourites. Bred from those alone, they stay near them."""

    def __init__(self, favourites: Sequence[Recipe], genes: Genes, seed: str, variation: float) -> None:
        self.founders, self.genes, self.seed, self.variation = favourites, genes, seed, variation

    def brood(self, search_map: SearchMap, count: int) -> list[Recipe]:
        return [self._child(len(search_map.entries) + index) for index in range(count)]

    def _child(self, number: int) -> Recipe:
        mother = self.founders[number % len(self.founders)]
        # An animal is a cross whenever it can be. Other works may be a mutation of one favourite.
        others = [one for one in self.founders if one is not mother or not bred_whole(self.genes)] or [mother]
        father = others[int(uniform(self.seed, "search.father", number) * len(others))]
        return breed(mother, father, f"{number}:{self.seed}", self.variation, self.genes)


class FromMap:
    """Children of the map's loneliest works, screened for those that may fill an empty cell.

    A child's genes go into a host: a seed of the piece, which gives it all that is not a gene, such as its
    fold and its look. If those were inherited, the easiest would take over the map.
    """

    def __init__(
        self, hosts: Sequence[Recipe], founders: int, genes: Genes, seed: str, variation: float
    ) -> None:
        self.hosts, self.founders = hosts, hosts[:founders]
        self.genes, self.seed, self.variation = genes, seed, variation
        self.options = _options_of(hosts, genes)
        self.genomes = [genome_of(founder, genes) for founder in self.founders]
        self.homes = list(range(len(self.founders)))
        """With `genomes`, one for each trial: the index of its host."""
        self.mothers = [-1] * len(self.founders)

    def brood(self, search_map: SearchMap, count: int) -> list[Recipe]:
        seed = f"{len(search_map.entries)}:{self.seed}"
        chances = uniform(seed, "search.brood", np.arange(max(_CANDIDATES, count)), np.arange(5)[:, None])
        mothers, fathers = _parents(search_map, chances[:2])
        tried, homes = np.array(self.genomes), np.array(self.homes)
        strides = self.variation * _STRIDES[0] * (_STRIDES[1] / _STRIDES[0]) ** chances[2, :, None]
        share = _LIKE_MOTHER if bred_whole(self.genes) else NEAR_MOTHER
        genomes = cross(tried[mothers], tried[fathers], self.genes, seed, strides, share)
        hosts = np.where(chances[3] < _STAY, homes[mothers], (chances[4] * len(self.hosts)).astype(int))

        options = _OPTION_WEIGHT * self.options[np.r_[homes, hosts]]
        features = np.c_[features_of(np.r_[tried, genomes], self.genes), options]
        if bred_whole(self.genes):
            features = np.c_[features, inheritance_of(search_map, np.r_[self.mothers, mothers])]
        surrogate = Surrogate(search_map, features[: len(tried)], features[len(tried) :])
        on_map = [self.homes[elite.number - 1] for elite in search_map.good]
        weights, children = np.ones(len(genomes)), []
        for _ in range(count):
            best = int((surrogate.promise() * weights * self._fairness(on_map)[hosts]).argmax())
            surrogate.expect(best)
            on_map.append(hosts[best])
            weights[mothers == mothers[best]] *= _SIBLINGS
            weights[best] = 0
            self.mothers.append(mothers[best])
            children.append(self._born(hosts[best], genomes[best]))
        return children

    def _born(self, home: int, genome: Doubles) -> Recipe:
        """With a seed of its own, so that no two works grow from one start."""
        seed = derived_seeds(self.seed, 1, f"child {len(self.homes)}")[0]
        host = self.hosts[home].model_copy(update={"seed": seed})
        child = with_genome(host, self.genes, genome) or host
        self.homes.append(home)
        self.genomes.append(genome_of(child, self.genes))
        return child

    def _fairness(self, on_map: Sequence[int]) -> Doubles:
        """Low for a host whose fold, style or palette is commoner on the map than among the piece's seeds."""
        excess = (self.options[on_map].sum(axis=0) + 3) / (self.options.mean(axis=0) * len(on_map) + 3)
        return np.exp(-2 * self.options @ np.log(excess.clip(1)))


def _parents(search_map: SearchMap, chances: Doubles) -> NDArray[np.intp]:
    """Indices of trials. Works in a part of the map that few trials reach breed most."""
    parents = search_map.best
    if not parents:
        return (chances * len(search_map.entries)).astype(np.intp)
    apart = (
        cdist([one.shares for one in parents], [one.shares for one in search_map.entries]) / _NEIGHBOURHOOD
    )
    odds = np.cumsum(np.nansum(np.exp(-(apart**2)), axis=1) ** -1.5)
    return np.array([one.number - 1 for one in parents])[np.searchsorted(odds, chances * odds[-1])]


def _options_of(hosts: Sequence[Recipe], genes: Genes) -> Doubles:
    """A row for each host, and a column for each option that several of them chose."""
    columns = []
    for key in sorted({key for host in hosts for key in host.choices} - {*genes}):
        chosen = np.array([canonical(host.choices.get(key)) for host in hosts])
        options, counts = np.unique(chosen, return_counts=True)
        if len(options) <= _MOST_OPTIONS:
            columns += [chosen == option for option in options[counts > 1]]
    return np.array(columns, float).reshape(-1, len(hosts)).T
