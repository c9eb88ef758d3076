"""Pores that share out the unit disc, each taking what is nearest to it."""

from typing import NamedTuple

import numpy as np

from ....draw import Doubles, Places, nearest, pairs_within, points_of

_NEIGHBOURS = 34
"""Enough for a pore at the centre of sixteen mirrored folds."""


class Fences(NamedTuple):
    """Round each pore, a fence toward each of its nearest neighbours, and the disc's edge last."""

    spokes: Places
    """Evenly spaced directions from each pore."""
    normals: Places
    """Each fence's direction, over its distance."""
    nearness: Doubles
    """One over the distance to each fence along each spoke: (pores, spokes, fences)."""

    @classmethod
    def round(cls, pores: Places, spokes: int) -> "Fences":
        ways = np.exp(1j * (np.angle(pores)[:, None] + 2 * np.pi * np.arange(spokes) / spokes))
        others = nearest(points_of(pores), min(_NEIGHBOURS, len(pores) - 1), np.inf, None)[1]
        normals = 2 / (pores[others] - pores[:, None]).conj()
        ahead = (ways.conj() * pores[:, None]).real
        edge = np.sqrt(ahead**2 + 1 - np.abs(pores[:, None]) ** 2) - ahead
        nearness = np.empty((*ways.shape, others.shape[1] + 1))
        np.matmul(points_of(ways), points_of(normals).swapaxes(1, 2), out=nearness[..., :-1])
        nearness[..., -1] = 1 / edge
        return cls(ways, normals, np.maximum(nearness, 0, out=nearness))

    def reach(self) -> Doubles:
        return np.asarray(1 / self.nearness.max(axis=2))

    def outlines(self) -> Places:
        """From each pore to its fences. The spoke before a corner goes to the corner, so no gap is left."""
        this = self.nearness.argmax(axis=2)
        following, walls = np.roll(this, -1, axis=1), self.normals.shape[1]
        a, b = (np.take_along_axis(self.normals, one % walls, axis=1) for one in (this, following))
        cross = (a.conj() * b).imag
        cornered = (np.maximum(this, following) < walls) & (cross > 1e-9)
        return np.where(cornered, 1j * (a - b) / np.where(cornered, cross, 1), self.spokes * self.reach())


def spaced(pores: Places, turns: int, fold: int = 1) -> Places:
    """Lloyd's relaxation: again and again, each pore moves to the middle of its share."""
    for turn in range(turns):
        if turn < turns - 3:
            pores = _merged(pores)
        fences = Fences.round(pores, 16)
        reach = fences.reach()
        pores = pores + 2 / 3 * (fences.spokes * reach**3).sum(axis=1) / (reach**2).sum(axis=1)
        pores = _repeated(pores, fold)
    return pores


def fused(places: Places, within: float, *carried: Places) -> list[Places]:
    """Each place averaged with those near it, and each result given once. `carried` are averaged alike."""
    lower, higher = pairs_within(points_of(places), within)
    one, other = np.r_[lower, higher], np.r_[higher, lower]
    means = [values.copy() for values in (places, *carried)]
    for mean in means:
        np.add.at(mean, one, mean[other])
        mean /= 1 + np.bincount(one, minlength=len(places))
    repeats = pairs_within(points_of(means[0]), 1e-4)[1]
    return [np.delete(mean, repeats) for mean in means]


def _repeated(pores: Places, fold: int) -> Places:
    """Copies of one sector, since relaxation would magnify the least asymmetry."""
    central = np.abs(pores) < 0.5 * len(pores) ** -0.5
    sector = pores[~central & ((np.angle(pores) + 0.1) % (2 * np.pi) < 2 * np.pi / fold)]
    return np.r_[
        0 * pores[central][:1], np.outer(np.exp(2j * np.pi * np.arange(fold) / fold), sector).ravel()
    ]


def _merged(pores: Places) -> Places:
    """Without this, pores would pair off across a mirror line, and ring the centre with slivers."""
    pores = np.where(np.abs(pores) < 1.3 * len(pores) ** -0.5, 0, pores)
    return fused(pores, 0.75 * len(pores) ** -0.5)[0]
