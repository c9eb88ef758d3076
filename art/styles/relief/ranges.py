"""Mountains carved by lines of descent: each vein is a valley, as deep as its progeny is great.

Weathering magnifies the last bit of a height, so nothing here uses a function that CPUs round differently.
"""

import numpy as np

from ...draw import Floats, SeededRandom, eased
from ..shared.colonies.density_grid import DensityGrid, usual
from ..shared.colonies.tents import tents
from ..shared.colonies.topography import distance_from
from ..shared.colonies.veins import Veins, grow
from .erosion import streams, weathered

f32 = np.float32
_STREAM = 0.12
"""The load at which a vein cuts a valley."""
_FARTHEST, _RISE = 0.2, 0.004
"""In canvas units: the reach of a valley, and how far the sea rises into weathered land."""
_FOLDS = ((0.08, 0.012), (0.022, 0.003), (0.008, 0.0009))
_CAPES = ((0.06, 0.011), (0.02, 0.004), (0.007, 0.0015))
_FAULTS = ((0.12, 0.014), (0.035, 0.003))
"""For valleys, coasts and the whole land: the width of bends of each size, and how far they swing."""
_DROWNED = 0.17
"""This share of the medium is under water."""


def carved(grid: DensityGrid, land: float, fjords: float) -> tuple[Floats, Veins]:
    """Heights above a sea that leaves about this share of `land`, in canvas units, and their streams."""
    uplift = 1 + f32(0.27) * _levelled(grid.noise("ranges.uplift", 0.3))
    heights = _rough_hewn(grid, uplift, land, fjords) + f32(_RISE)
    random = SeededRandom(grid.scene.recording.recipe.seed, "ranges")
    whims = random.many("whims", heights.size).reshape(grid.shape).astype(f32)
    hardness = np.square(uplift + f32(0.14) * grid.noise("ranges.strata", 0.05))
    steepness = hardness * (1 + f32(1.1) * eased(heights / f32(0.02))) / f32(grid.per_unit)
    worn = weathered(heights * (1 + f32(0.04) * whims), steepness, whims)
    heights = f32(0.45) * heights + f32(0.55) * grid.blur(worn, 0.0007)
    # Watersheds settle along the grid's axes, so the whole land is bent.
    places = np.dstack(np.broadcast_arrays(*grid.axes)) + _bends(grid, "faults", _FAULTS)
    heights = grid.at_points(heights, places.reshape(-1, 2)).reshape(grid.shape)
    return _with_plains(grid, heights - f32(_RISE), uplift), streams(grid, heights, whims)


def _rough_hewn(grid: DensityGrid, uplift: Floats, land: float, fjords: float) -> Floats:
    """Ground that rises away from the coast, from fjords and from valleys."""
    inland, valleys = _inland(grid, land / (1 - _DROWNED)), _folded(grid)
    rough = grid.octaves("ranges.capes", _CAPES)
    banks = np.minimum(0.0035 * np.sqrt(np.maximum(valleys.load * fjords - 1, 0)), 0.03)
    from_fjord = _distance(grid, valleys, 1 / fjords, banks)
    ashore = np.minimum(0.5 * inland + rough, from_fjord + 0.3 * rough + 0.06 * inland * uplift)
    ridges = 0.004 + 0.032 * _levelled(_distance(grid, valleys, _STREAM, 0) / 0.05)
    ridges *= 1 + 0.09 * grid.noise("ranges.knolls", 0.016)
    heights = uplift * (0.032 * _levelled(ashore / 0.1) + ridges * eased(ashore / 0.04 + 0.15))
    return (heights - usual(heights * (grid.depth > 0), _DROWNED)).astype(f32)


def _with_plains(grid: DensityGrid, heights: Floats, uplift: Floats) -> Floats:
    """The lowest and least lifted ground is pressed flatter, and the peaks gain by it."""
    bulk = grid.blur(np.maximum(heights, 0), 0.03) * np.square(uplift)
    low, high = (usual(bulk * (heights > 0), share) for share in (0.18, 0.45))
    return heights * (0.65 + 0.5 * eased((bulk - low) / (high - low + 1e-9))).astype(f32)


def _levelled(values: Floats) -> Floats:
    """Like tanh."""
    return np.asarray(values / np.sqrt(1 + values * values))


def _folded(grid: DensityGrid) -> Veins:
    """The lines of descent, bent, since straight valleys would look combed."""
    veins = grow(grid, 2, 0.002)
    return veins._replace(points=veins.points + grid.at_points(_bends(grid, "folds", _FOLDS), veins.points))


def _bends(grid: DensityGrid, name: str, sizes: tuple[tuple[float, float], ...]) -> Floats:
    """A push along x and y for each cell."""
    return np.dstack([grid.octaves(f"ranges.{name}.{axis}", sizes) for axis in "xy"])


def _inland(grid: DensityGrid, most: float) -> Floats:
    """How far within the medium each cell lies, or with none recorded, within the ground that life took."""
    nutrient = grid.scene.recording.group("field").get("nutrient")
    if nutrient is not None and nutrient[0].any():
        laid = grid.of_field(nutrient[0])
    else:
        laid = grid.blur(grid.count(), 0.01)
    main = laid > 0.2 * usual(laid, 0.5)
    inland = distance_from(grid, ~main) + f32(0.2) * main.all() - distance_from(grid, main)
    # It tilts toward its bulk, so that a main breaks into islands, and those into open sea.
    inland += 0.5 * sum(axis * (axis * main).mean() for axis in grid.axes) / grid.rect.height
    return inland - f32(max(np.quantile(inland[grid.depth > 0], max(1 - most, 0)), 0))


def _distance(grid: DensityGrid, rivers: Veins, least: float, banks: Floats | float) -> Floats:
    """From the `banks` of the rivers that carry the `least` load or more, up to `_FARTHEST`."""
    crests = np.where(rivers.load > least, _FARTHEST + banks, 0) * grid.per_unit
    rise = tents(grid.to_grid(rivers.points), rivers.ends, crests.astype(f32), *grid.shape)
    return f32(_FARTHEST) - rise / f32(grid.per_unit)
