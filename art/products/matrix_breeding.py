"""Breeding a table of rules as a whole, so that a child has the contrast and smoothness of its parents.

A table is the sum of four parts: its mean, what is added on its diagonal, a mutual pattern that decides
which organs lie together, and a one-sided pattern that drives the body along.
"""

import numpy as np

from ..arrays import Doubles
from ..sim.portable import normal

_FEWEST_SPECIES = 6
_ROUGH = 0.01
"""The most of a smooth table's variance that lies in waves shorter than its own."""
_PATTERN, _MUTUAL, _ONE_SIDED, _MEAN, _DIAGONAL = 1.5, 1.5, 5.0, 1.2, 2.5
"""How far each moves at a strength of 1: the two sizes by their logarithms, and the rest in contrasts."""
_FAINT = 0.05
"""The mean and diagonal of a flat table mutate as if it had this contrast."""


def waves_in(table: Doubles) -> int:
    """How many cosine waves across the species make the table, apart from its diagonal; 0 if it is rough."""
    from scipy.fft import dctn

    if len(table) < _FEWEST_SPECIES:
        return 0
    weights = dctn(table, norm="ortho")
    weights -= np.eye(len(table)) * weights[-1, -1]  # What is added on the diagonal is the same in waves.
    weights[0, 0] = 0
    power = weights * weights
    if power.sum() < 1e-9:
        return 0
    fits = (n for n in range(2, 2 * len(table) // 3 + 1) if power[:n, :n].sum() > (1 - _ROUGH) * power.sum())
    return next(fits, 0)


def cross_tables(
    mothers: Doubles, fathers: Doubles, along: Doubles, waves: int, seed: str, strength: Doubles
) -> Doubles:
    """A child for each pair of tables. `along`, the father's share, and `strength` have shape (pairs, 1, 1).

    A plain blend of unrelated patterns is fainter than either, so each is given back its size.
    """
    from scipy.fft import idctn

    pairs, species, _ = mothers.shape
    draws = normal(seed, "breed.table", np.arange(pairs * (waves * waves + 4)).reshape(pairs, -1))
    noise = idctn(draws[:, 4:].reshape(pairs, waves, waves), s=(species, species), axes=(1, 2), norm="ortho")
    shifts = strength * draws[:, :4].T[..., None, None]
    own, other, new = _parts(mothers), _parts(fathers), _parts(noise)
    mean, diagonal, *patterns = (a + along * (b - a) for a, b in zip(own, other, strict=True))
    sizes = [
        (_size(a) + along * (_size(b) - _size(a))).clip(0) for a, b in zip(own[2:], other[2:], strict=True)
    ]
    contrast = sizes[0].clip(_FAINT)
    mutual, one_sided = (
        _sized(_sized(pattern, size) + _sized(change, _PATTERN * strength * size), size)
        for pattern, change, size in zip(patterns, new[2:], sizes, strict=True)
    )
    return (
        mean
        + _MEAN * contrast * shifts[0]
        + (diagonal + _DIAGONAL * contrast * shifts[1]) * (np.eye(species) - 1 / species)
        + mutual * np.exp(_MUTUAL * shifts[2])
        + one_sided * np.exp(_ONE_SIDED * shifts[3])
    )


def _parts(tables: Doubles) -> tuple[Doubles, Doubles, Doubles, Doubles]:
    species = tables.shape[1]
    mean = tables.mean(axis=(1, 2), keepdims=True)
    diagonal = np.trace(tables - mean, axis1=1, axis2=2)[:, None, None] / max(species - 1, 1)
    rest = tables - mean - diagonal * (np.eye(species) - 1 / species)
    back = rest.transpose(0, 2, 1)
    return mean, diagonal, (rest + back) / 2, (rest - back) / 2


def _size(patterns: Doubles) -> Doubles:
    return np.sqrt((patterns * patterns).mean(axis=(1, 2), keepdims=True))


def _sized(patterns: Doubles, size: Doubles) -> Doubles:
    return patterns * size / _size(patterns).clip(1e-12)
