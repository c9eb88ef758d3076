"""From points to cells: each swells until it meets its neighbours, and shares a flat wall with each."""

from dataclasses import dataclass

import numpy as np

from ...draw import Amounts, Doubles, Integers, Longs, Places, Reals, kernel, points_of
from .plane import spokes

_SWELLINGS, _SETTLINGS = 7, 3


@dataclass(frozen=True)
class Packing:
    """A power diagram. Cell c touches `others[starts[c]:starts[c + 1]]`."""

    centres: Places
    radii: Reals
    starts: Integers
    others: Integers
    triangles: Integers
    """They join neighbours, under the skin."""

    def reaches(self, cells: Integers, ways: Places, inset: Amounts, sharpness: Integers | int) -> Reals:
        """How far these cells go each way, `inset` from their walls. Less `sharpness` rounds the corners."""
        inset, sharpness = np.full(len(cells), inset, float), np.full(len(cells), sharpness, int)
        return _reaches(self.centres, self.radii, self.starts, self.others, cells, ways, inset, sharpness)

    def blended(self, values: Reals, times: int) -> Reals:
        """Each cell's values, averaged with its neighbours' so many times."""
        from scipy.sparse import csr_array

        count = len(self.centres)
        touching = csr_array((np.ones(len(self.others)), self.others, self.starts), (count, count))
        shares = 1 / (1 + np.diff(self.starts))
        for _ in range(times):
            values = ((values + touching @ values).T * shares).T
        return values


def packed(centres: Places, ghosts: int, fixed: int, largest: float) -> Packing:
    """A cell for each centre, and then empty ones that fill any hollows.

    The first `fixed` stay where they are, and the first `ghosts` of those lie outside the skin.
    """
    for settling in range(_SETTLINGS):
        cells = _swollen(centres, ghosts, largest)
        centres = np.r_[centres[:fixed], _settled(cells)[fixed:]]
        if settling + 1 < _SETTLINGS:
            centres = np.r_[centres, _hollows(cells, largest)]
    return _swollen(centres, ghosts, largest)


def apart(places: Places, radii: Reals) -> Integers:
    """Which circles are kept if the largest go first, and none may overlap another."""
    order = np.argsort(-radii, kind="stable")
    return order[_first_come(places[order], radii[order])]


def _settled(cells: Packing) -> Places:
    """Each centre, moved toward the middle of its cell, though never far."""
    count, ways = len(cells.radii), spokes(8)
    reach = cells.reaches(np.arange(count), ways, 0, 16)
    reach = np.minimum(reach, 2.5 * cells.radii[:, None])
    return cells.centres + (reach**3 @ ways) / (reach**2).sum(axis=1) * 0.7


def _swollen(centres: Places, ghosts: int, largest: float) -> Packing:
    from scipy.spatial import Delaunay

    # Three far points spare the triangulation every degenerate case.
    padded = np.r_[centres, (9 + 3 * np.abs(centres).max()) * spokes(3)]
    mesh = Delaunay(points_of(padded))
    starts, others = mesh.vertex_neighbor_vertices
    owners = np.arange(len(padded)).repeat(np.diff(starts))
    near = (np.maximum(owners, others) < len(centres)) & (
        np.abs(padded[owners] - padded[others]) < 3 * largest
    )
    owners, others = owners[near], others[near]
    radii, distances = np.zeros(len(centres)), np.abs(centres[owners] - centres[others])
    for _ in range(_SWELLINGS):
        gaps = np.full(len(centres), 2 * largest)
        np.minimum.at(gaps, owners, distances - radii[owners] - radii[others])
        radii = np.clip(radii + gaps / 2, 1e-6, largest)
    starts = np.searchsorted(owners, np.arange(len(centres) + 1))
    inner = mesh.simplices[
        (mesh.simplices.min(axis=1) >= ghosts) & (mesh.simplices.max(axis=1) < len(centres))
    ]
    return Packing(centres, radii, starts, others, inner)


def _circles(corners: Places) -> tuple[Places, Reals]:
    """The centre and radius of the circle through each three points."""
    a, b = (corners[:, 1:] - corners[:, :1]).T
    offset = 1j * (a * np.abs(b) ** 2 - b * np.abs(a) ** 2) / (2 * (a.conj() * b).imag + 1e-30)
    return corners[:, 0] + offset, np.abs(offset)


def _hollows(cells: Packing, largest: float) -> Places:
    triangles = cells.triangles
    places, radii = _circles(cells.centres[triangles])
    around = cells.radii[triangles].mean(axis=1)
    # The circle of a flat triangle lies to one side of it, perhaps beyond the skin.
    upright = np.abs(cells.centres[triangles].mean(axis=1) - places) < 0.55 * radii
    roomy = upright & (radii > 2.5 * around + 0.03 * largest)
    return places[roomy][apart(places[roomy], 0.85 * np.minimum(radii - around, 1.5 * largest)[roomy])]


@kernel
def _first_come(places: Places, radii: Reals) -> Longs:
    kept, count = np.empty(len(places), np.int64), 0
    for one in range(len(places)):
        for other in kept[:count]:
            offset = places[one] - places[other]
            if offset.real**2 + offset.imag**2 < (radii[one] + radii[other]) ** 2:
                break
        else:
            kept[count] = one
            count += 1
    return kept[:count]


@kernel
def _reaches(
    centres: Places,
    radii: Reals,
    starts: Integers,
    others: Integers,
    cells: Integers,
    ways: Places,
    inset: Doubles,
    sharpness: Longs,
) -> Reals:
    reach = np.empty((len(cells), len(ways)))
    for row, cell in enumerate(cells):
        own, power = radii[cell], sharpness[row]
        # The nearest wall each way is found softly, as a norm of the reciprocal distances.
        reach[row] = (own / (4 * own + 0.01)) ** power
        for other in others[starts[cell] : starts[cell + 1]]:
            offset = centres[other] - centres[cell]
            distance = abs(offset)
            wall = (distance * distance + own * own - radii[other] ** 2) / (2 * distance)
            facing = offset.conjugate() * (own / distance / max(wall - inset[row], 0.2 * own))
            for spoke in range(len(ways)):
                reach[row, spoke] += max((facing * ways[spoke]).real, 0.0) ** power
        reach[row] = own * reach[row] ** (-1 / power)
    return reach
