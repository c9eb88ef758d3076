"""Mountains carved by lines of descent: each vein is a valley, as deep as its progeny is great.

Weathering magnifies the last bit of a height, so nothing here uses a function that CPUs round differently.
"""

from typing import Any

import numpy as np

from ....arrays import Floats
from ....draw.easing import eased
from ....draw.randomness import SeededRandom
from ....jit import helper, kernel
from .erosion import streams, weathered
from .survey import Survey, usual
from .topography import distance_from
from .veins import Veins, grow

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


def carved(survey: Survey, land: float, fjords: float) -> tuple[Floats, Veins]:
    """Heights above a sea that leaves about this share of `land`, in canvas units, and their streams."""
    uplift = 1 + f32(0.27) * _levelled(survey.noise("ranges.uplift", 0.3))
    heights = _rough_hewn(survey, uplift, land, fjords) + f32(_RISE)
    dice = SeededRandom(survey.scene.recording.recipe.seed, "ranges")
    whims = dice.many("whims", heights.size).reshape(survey.shape).astype(f32)
    hardness = np.square(uplift + f32(0.14) * survey.noise("ranges.strata", 0.05))
    steepness = hardness * (1 + f32(1.1) * eased(heights / f32(0.02))) / f32(survey.per_unit)
    worn = weathered(heights * (1 + f32(0.04) * whims), steepness, whims)
    heights = f32(0.45) * heights + f32(0.55) * survey.blur(worn, 0.0007)
    # Watersheds settle along the grid's axes, so the whole land is bent.
    places = np.dstack(np.broadcast_arrays(*survey.axes)) + _bends(survey, "faults", _FAULTS)
    heights = survey.at(heights, places.reshape(-1, 2)).reshape(survey.shape)
    return _with_plains(survey, heights - f32(_RISE), uplift), streams(survey, heights, whims)


def _rough_hewn(survey: Survey, uplift: Floats, land: float, fjords: float) -> Floats:
    """Ground that rises away from the coast, from fjords and from valleys."""
    inland, valleys = _inland(survey, land / (1 - _DROWNED)), _folded(survey)
    rough = survey.octaves("ranges.capes", _CAPES)
    banks = np.minimum(0.0035 * np.sqrt(np.maximum(valleys.load * fjords - 1, 0)), 0.03)
    from_fjord = _distance(survey, valleys, 1 / fjords, banks)
    ashore = np.minimum(0.5 * inland + rough, from_fjord + 0.3 * rough + 0.06 * inland * uplift)
    ridges = 0.004 + 0.032 * _levelled(_distance(survey, valleys, _STREAM, 0) / 0.05)
    ridges *= 1 + 0.09 * survey.noise("ranges.knolls", 0.016)
    heights = uplift * (0.032 * _levelled(ashore / 0.1) + ridges * eased(ashore / 0.04 + 0.15))
    return (heights - usual(heights * (survey.depth > 0), _DROWNED)).astype(f32)


def _with_plains(survey: Survey, heights: Floats, uplift: Floats) -> Floats:
    """The lowest and least lifted ground is pressed flatter, and the peaks gain by it."""
    bulk = survey.blur(np.maximum(heights, 0), 0.03) * np.square(uplift)
    low, high = (usual(bulk * (heights > 0), share) for share in (0.18, 0.45))
    return heights * (0.65 + 0.5 * eased((bulk - low) / (high - low + 1e-9))).astype(f32)


def _levelled(values: Floats) -> Floats:
    """Like tanh."""
    return np.asarray(values / np.sqrt(1 + values * values))


def _folded(survey: Survey) -> Veins:
    """The lines of descent, bent, since straight valleys would look combed."""
    veins = grow(survey, 2, 0.002)
    return veins._replace(points=veins.points + survey.at(_bends(survey, "folds", _FOLDS), veins.points))


def _bends(survey: Survey, name: str, sizes: tuple[tuple[float, float], ...]) -> Floats:
    """A push along x and y for each cell."""
    return np.dstack([survey.octaves(f"ranges.{name}.{axis}", sizes) for axis in "xy"])


def _inland(survey: Survey, most: float) -> Floats:
    """How far within the medium each cell lies, or with none recorded, within the ground that life took."""
    nutrient = survey.scene.recording.group("field").get("nutrient")
    if nutrient is not None and nutrient[0].any():
        laid = survey.field(nutrient[0])
    else:
        laid = survey.blur(survey.count(), 0.01)
    main = laid > 0.2 * usual(laid, 0.5)
    inland = distance_from(survey, ~main) + f32(0.2) * main.all() - distance_from(survey, main)
    # It tilts toward its bulk, so that a main breaks into islands, and those into open sea.
    inland += 0.5 * sum(axis * (axis * main).mean() for axis in survey.axes) / survey.rect.height
    return inland - f32(max(np.quantile(inland[survey.depth > 0], max(1 - most, 0)), 0))


def _distance(survey: Survey, rivers: Veins, least: float, banks: Floats | float) -> Floats:
    """From the `banks` of the rivers that carry the `least` load or more, up to `_FARTHEST`."""
    crests = np.where(rivers.load > least, _FARTHEST + banks, 0) * survey.per_unit
    rise = tents(survey.to_grid(rivers.points), rivers.ends, crests.astype(f32), *survey.shape)
    return f32(_FARTHEST) - rise / f32(survey.per_unit)


@helper
def _height(points: Any, crests: Any, pole: int, x: int, y: int) -> Any:
    """Of the tent over the pole that joins this point to the next."""
    dx, dy = points[pole + 1, 0] - points[pole, 0], points[pole + 1, 1] - points[pole, 1]
    across, down = f32(x) - points[pole, 0], f32(y) - points[pole, 1]
    share = min(max((across * dx + down * dy) / (dx * dx + dy * dy + f32(1e-9)), f32(0)), f32(1))
    across, down = across - share * dx, down - share * dy
    return crests[pole] + (crests[pole + 1] - crests[pole]) * share - np.sqrt(across * across + down * down)


@kernel
def tents(points: Any, ends: Any, crests: Any, rows: int, columns: int) -> Any:
    """Ground that falls away from lines with a slope of 1, down to 0. Lengths are in cells.

    Each cell tries the poles that hold up its neighbours, in a sweep each way.
    """
    heights, poles = np.zeros((rows, columns), np.float32), np.full((rows, columns), -1, np.int32)
    for pole in range(len(points)):
        if crests[pole] > 0 and not ends[pole]:
            x, y = min(max(int(points[pole, 0]), 0), columns - 1), min(max(int(points[pole, 1]), 0), rows - 1)
            height = _height(points, crests, pole, x, y)
            if height > heights[y, x]:
                heights[y, x], poles[y, x] = height, pole
    for down in (1, -1):
        for y in range(0 if down > 0 else rows - 1, rows if down > 0 else -1, down):
            behind = min(max(y - down, 0), rows - 1)
            for across in (1, -1):
                for x in range(0 if across > 0 else columns - 1, columns if across > 0 else -1, across):
                    beside = min(max(x - across, 0), columns - 1)
                    for pole in (poles[y, beside], poles[behind, x], poles[behind, beside]):
                        if pole >= 0 and pole != poles[y, x]:
                            height = _height(points, crests, pole, x, y)
                            if height > heights[y, x]:
                                heights[y, x], poles[y, x] = height, pole
    return heights
