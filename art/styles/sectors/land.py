"""Land: the ground that life has settled, whose it is, and when it was reached."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from ...draw import Floats, Integers, Isolines
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.veins import Veins

f32 = np.float32
_POND = 0.006
"""A smaller gap in the land would be a smudge, and is filled."""
_STRAIT = 0.0012
"""Half the room between two colonies."""


class Land(NamedTuple):
    """Grids, as the density grid's."""

    sector: Integers
    """The sector that holds each cell or, at sea, the nearest."""
    inside: Floats
    """From 0 on a sector's border to 1 well within it. At sea it is below 0."""
    arrival: Floats
    """The share of the time window that had passed when life first came."""

    def borders(self, grid: DensityGrid, inset: float) -> Isolines:
        """A line round each sector, where `inside` is `inset`."""
        return grid.isolines((self.inside - f32(inset)) * f32(0.4), np.ones_like(self.inside))


def land_of(grid: DensityGrid, veins: Veins, sector: Integers, colony: Integers, spread: float) -> Land:
    """Ground within `spread` of a vein belongs to whoever came first, and a strait parts two colonies.

    `sector` is for each sighting, and `colony` for each sector.
    """
    points, sighting = _along(veins, spread)
    cells = np.rint(grid.to_grid(points)).astype(np.intp)[:, ::-1]
    cells = cells % grid.shape if grid.wraps else cells.clip(0, np.subtract(grid.shape, 1))
    settler = np.full(grid.shape, len(sector))
    np.minimum.at(settler, tuple(cells.T), sighting)
    if not len(sighting):
        return Land(np.zeros_like(settler), np.full(grid.shape, -1, f32), np.zeros(grid.shape, f32))
    distance, nearest = ndimage.distance_transform_edt(settler == len(sector), return_indices=True)
    settler = settler[tuple(nearest)]
    dry = np.clip(spread * grid.per_unit - distance + 0.5, 0, 1).astype(f32)
    ponds = ndimage.label(dry < 1)[0]
    dry[(np.bincount(ponds.ravel()) < (_POND * grid.per_unit) ** 2)[ponds]] = 1
    claims, strait = colony[sector[settler]].astype(np.int32), 1 + 2 * round(_STRAIT * grid.per_unit)
    dry *= ndimage.maximum_filter(claims, strait) == ndimage.minimum_filter(claims, strait)
    holder, inside = _smoothed(sector[settler], dry, 0.8 * spread * grid.per_unit)
    # Those who cross old ground later would make its rings wander, so the earliest near each cell counts.
    arrival = ndimage.minimum_filter(grid.times()[settler], 1 + 2 * round(spread * grid.per_unit))
    return Land(holder, inside, grid.blur(arrival, 2.8 * spread))


def _along(veins: Veins, spacing: float) -> tuple[Floats, Integers]:
    """Points on the veins, no further apart than `spacing`, and the sighting that each leads to."""
    steps = np.diff(veins.points, axis=0, prepend=veins.points[:1])
    steps[veins.starts[:-1]] = 0
    counts = 1 + (np.hypot(*steps.T) / spacing).astype(np.intp)
    point = np.arange(len(counts)).repeat(counts)
    back = (np.arange(len(point)) - (np.cumsum(counts) - counts)[point]) / counts[point]
    return veins.points[point] - steps[point] * back[:, None].astype(f32), veins.sighting[point]


def _smoothed(sector: Integers, dry: Floats, deviation: float) -> tuple[Integers, Floats]:
    """Each cell goes to the sector that has most of the ground round it. Also, by how much it leads."""
    best, second, holder = np.zeros_like(dry), np.zeros_like(dry), sector.copy()
    margin = int(3 * deviation) + 1
    for number, box in enumerate(ndimage.find_objects((sector + 1) * (dry > 0))):
        if box is not None:
            near = tuple(slice(max(side.start - margin, 0), side.stop + margin) for side in box)
            share = ndimage.gaussian_filter(dry[near] * (sector[near] == number), deviation, truncate=3)
            holder[near][share > best[near]] = number
            second[near] = np.maximum(second[near], np.minimum(best[near], share))
            best[near] = np.maximum(best[near], share)
    wet = 1 - ndimage.gaussian_filter(dry, deviation, truncate=3)
    return holder, np.minimum(best - second + np.maximum(wet - best, 0), 1 - 2 * wet)
