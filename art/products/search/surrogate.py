"""Guessing how children would turn out from the trials so far, so that only promising ones are simulated.

A guess only chooses what is tried: the map holds real trials alone.
"""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from ...arrays import Doubles, Integers
from ..breeding import MATRIX, TABLES, Genes
from .search_map import Entry, SearchMap

_MEMORY = 1000
"""The latest trials, from which it learns."""
_REACH, _SCATTER = 0.7, 0.2
"""How far apart trials still inform each other, in standard deviations of a feature, and their noise."""
_GUESSES = 48
_DOUBT = 0.75
"""The share of a past error that a guess repeats."""
_SCORE_WEIGHT = 2.0


class Surrogate:
    def __init__(self, search_map: SearchMap, tried: Doubles, children: Doubles) -> None:
        """`tried` has a row of features for each entry of the map, and `children` one for each child."""
        bar = min([search_map.bar, *(elite.trial.score for elite in search_map.best)])
        found = _outcomes(search_map.entries[-_MEMORY:], 0.6 * bar)
        expected, misses = _forecast(tried[-_MEMORY:], found, children)
        # A child may miss its forecast as the trials with the most similar forecasts missed theirs.
        weights = np.r_[_SCORE_WEIGHT, np.ones(len(search_map.axes))]
        ranks = np.arange(min(_GUESSES, len(found))) + 1
        _, alike = KDTree((found - misses) * weights).query(expected * weights, ranks)
        guesses = expected[:, None] + _DOUBT * misses[alike]
        self.scores = expected[:, 0]
        self.cells, self.good = search_map.cells_of(guesses[..., 1:]), guesses[..., 0] >= bar
        self.vacant = np.ones(search_map.archive.cells)
        """How likely each cell is to lack a good work, once the chosen children are tried."""
        for elite in search_map.good:
            self.vacant[search_map.cells_of(np.array(elite.shares))] = 0

    def promise(self) -> Doubles:
        """Each child's chance of putting a good work in a cell that has none. The score breaks ties."""
        return (self.vacant[self.cells] * self.good).mean(axis=1) + 0.01 * self.scores.clip(0.01) ** 4

    def expect(self, child: int) -> None:
        """It will be tried, so others need not aim where it does."""
        np.multiply.at(self.vacant, self.cells[child, self.good[child]], 1 - 1 / self.cells.shape[1])


def features_of(genomes: Doubles, genes: Genes) -> Doubles:
    """A table's sums say more than its entries, and most other numbers act through their ratios."""
    low, high = np.array([gene[:2] for gene in genes.values()]).T
    values = low + np.nan_to_num(genomes, nan=0.5).clip(0, 1) * (high - low)
    columns = dict(zip(genes, values.T, strict=True))
    features = [
        np.log(columns[key] + 0.1 * gene.high) if 0 <= gene.low < gene.high else columns[key]
        for key, gene in genes.items()
        if key == gene.lead and not key.startswith(TABLES)
    ]
    animal = any(gene.waves and key.startswith(MATRIX) for key, gene in genes.items())
    for table in [MATRIX] if animal else TABLES:  # Beside its matrix, an animal's radii tell little.
        entries = {tuple(key.split(".")[2:]): one for key, one in columns.items() if key.startswith(table)}
        if entries:
            every = np.array(list(entries.values()))
            back = np.array([entries.get(pair[::-1], one) for pair, one in entries.items()])
            own = every[[pair == pair[::-1] for pair in entries]]
            features += [every.mean(axis=0), (every + back).std(axis=0), (every - back).std(axis=0)]
            features += [own.mean(axis=0), own.max(axis=0)] if len(own) else []
    return _standardised(np.array(features).T)


def inheritance_of(search_map: SearchMap, mothers: Integers) -> Doubles:
    """Features that tell where each one's mother lies on the map. A founder's mother is -1."""
    places = _outcomes(search_map.entries, 0)[:, 1:]
    return np.r_[_standardised(places), np.zeros((1, places.shape[1]))][mothers]


def _standardised(rows: Doubles) -> Doubles:
    return (rows - rows.mean(axis=0)) / (rows.std(axis=0) + 1e-9)


def _outcomes(entries: Sequence[Entry], floor: float) -> Doubles:
    """The score and the place of each. How bad a dud is tells nothing, so all get the `floor`."""
    scores = [floor if one.trial.fault else max(one.trial.score, floor) for one in entries]
    places = np.ma.masked_invalid([one.shares for one in entries])
    return np.c_[scores, places.filled(places.mean(axis=0).filled(0))]


def _forecast(known: Doubles, found: Doubles, asked: Doubles) -> tuple[Doubles, Doubles]:
    """A Gaussian process's mean for each row of `asked`, and its leave-one-out error on each trial."""
    inverse = np.linalg.inv(_likeness(known, known) + _SCATTER * np.eye(len(known)))
    pulls = inverse @ (found - found.mean(axis=0))
    return found.mean(axis=0) + _likeness(asked, known) @ pulls, pulls / np.diag(inverse)[:, None]


def _likeness(some: Doubles, others: Doubles) -> Doubles:
    """Matérn's kernel of order 3/2."""
    apart = cdist(some, others) / (_REACH * np.sqrt(some.shape[1]))
    return (1 + apart) * np.exp(-apart)
