"""Tissues: which one each species makes, and how some of its cells swell and swallow their neighbours."""

from typing import NamedTuple

import numpy as np

from ...draw import Flags, Integers, Params, Places, Reals, Recording, lot, param, points_of
from .dyes import Dye
from .packing import apart
from .slide import Slice

_NEIGHBOURS = 14


class Tissue(Params):
    dye: Dye = param("What stains it. `ink` is the palette's strongest colour.")
    edge: Dye = param("What stains its edges.")
    depth: float = param("How deeply the inside of a cell is stained.", 0, 3)
    wall: float = param("The thickness of its walls.", 0, 0.7, "shares of a cell's radius")
    grains: int = param("The most grains in a cell; a single one is a nucleus.", 0, 20)
    swell: float = param("The radius that its cells can swell to.", 0, 0.2, "shares of the section's")
    vessels: float = param("If above 0, only this share of them swell, and those are empty.", 0, 1)


class Living(NamedTuple):
    """The cells that are left in a section. The kind after the last tissue is skin."""

    places: Places
    kinds: Integers
    vessels: Flags
    inland: Reals
    """The distance from the skin, as a share of the greatest."""


def ranked(cut: Slice, distances: Reals, species: Integers, tissues: int) -> Integers:
    """A tissue for each species, from the one that packs most loosely to the one that packs most tightly."""
    spacing, own = distances.mean(axis=1), species[cut.ids]
    present = np.unique(own)
    order = np.argsort([-np.median(spacing[own == one]) for one in present], kind="stable")
    ranks = np.zeros(species.max() + 1, int)
    ranks[present[order]] = np.linspace(0, tissues - 1, len(present)).round()
    return ranks


def matured(
    cut: Slice, near: Integers, kinds: Integers, tissues: list[Tissue], recording: Recording
) -> Living:
    """Strays take after their neighbours, and cells deep in their own tissue grow largest."""
    from scipy.spatial import KDTree

    votes = np.eye(len(tissues), dtype=np.int8)[kinds][near].sum(axis=1)
    kinds = np.where(cut.seam, len(tissues), votes.argmax(axis=1))
    points, skin, vigour = (
        points_of(cut.places),
        points_of(cut.skin.cells),
        lot(recording, cut.ids, "section.vigour"),
    )
    left, vessels = np.ones(len(points), bool), np.zeros(len(points), bool)
    for kind, tissue in enumerate(tissues):
        own, most = np.flatnonzero(kinds == kind), tissue.swell * cut.scale
        if not (most and len(own)):
            continue
        alike = [kind, *(number for number, other in enumerate(tissues) if _blend(tissue, other))]
        room = KDTree(np.r_[points[~np.isin(kinds, alike)], skin]).query(points[own])[0]
        if not tissue.vessels:
            radii = np.minimum(0.12 * most + 0.2 * room, most) * (0.55 + 0.45 * vigour[own])
            left[np.delete(own, apart(cut.places[own], radii))] = False
            continue
        radii = np.minimum(0.72 * room, most * (1 - vigour[own] / tissue.vessels).clip(0) ** 2)
        able = np.flatnonzero(radii > 0.17 * most)
        able = able[apart(cut.places[own[able]], 1.05 * radii[able] + 0.004 * cut.scale)]
        for swallowed in KDTree(points[own]).query_ball_point(points[own[able]], radii[able]):
            left[own[swallowed]] = False
        vessels[own[able]] = True
    left |= vessels
    inland = KDTree(np.r_[skin, points[cut.seam]]).query(points[left])[0]
    return Living(cut.places[left], kinds[left], vessels[left], inland / max(inland.max(), 1e-9))


def _blend(one: Tissue, other: Tissue) -> bool:
    """Whether two tissues are so alike that cells stay large across their border."""
    return not (one.vessels or other.vessels) and one.swell / 2 <= other.swell <= 2 * one.swell


def neighbours(places: Places) -> tuple[Reals, Integers]:
    """Distances to the nearest few, and their indices. Each place is among its own."""
    from scipy.spatial import KDTree

    distances, others = KDTree(points_of(places)).query(
        points_of(places), range(1, min(_NEIGHBOURS, len(places)) + 1)
    )
    return distances, others
