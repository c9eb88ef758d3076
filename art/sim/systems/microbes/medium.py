"""The medium: nutrient, pheromone and pigments, held in square patches of a few cells.

Energy is counted in whole quanta, here and in organisms, so that it can be accounted for exactly.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....arrays import Floats, Ints
from ....jit import helper, kernel
from .culture import Agar, Culture
from .genome import PIGMENTS
from .terrain import SUPPLY, terrain_of

f32 = np.float32
QUANTA = 4096
"""In one unit of energy."""
_FASTEST_DIFFUSION = 0.2
"""The share of a difference that may cross each side of a patch in a step. Past 0.25 it is unstable."""
_TRACE = 1e-4
"""Less pheromone than this is none."""


class Medium:
    def __init__(self, culture: Culture, seed: str) -> None:
        self.terrain = terrain_of(culture, seed)
        self.wraps = culture.boundary == "periodic"
        self.patch_area = culture.medium.grain**2
        self.recorded_shape = culture.recorded_shape
        full = self.terrain[..., SUPPLY] * f32(culture.medium.richness * self.patch_area * QUANTA)
        self.nutrient = full.astype(np.int32)
        self.full = np.pad(self.nutrient.astype(f32), 1, "wrap" if self.wraps else "edge")
        self._bordered = np.empty_like(self.full)
        self.pheromone = np.zeros(full.shape, f32)
        self.pigments = np.zeros((*full.shape, PIGMENTS), f32)

    def renew(self, agar: Agar) -> int:
        """Spread and regrow the nutrient, and spread and thin the pheromone. Returns the quanta supplied."""
        rate = f32(agar.diffusion * _FASTEST_DIFFUSION)
        _spread_pheromone(self.pheromone, self._bordered, self.wraps, rate, f32(1 - agar.evaporation))
        return _spread_nutrient(
            self.nutrient, self._bordered, self.full, self.wraps, rate, f32(agar.regrowth)
        )

    def fields(self) -> dict[str, NDArray[np.float16]]:
        """Amounts per cell, at the recorded size."""
        amounts = {
            "nutrient": self.nutrient.astype(f32)[..., None] / f32(QUANTA),
            "pheromone": self.pheromone[..., None],
            "secretions": self.pigments,
        }
        fields = {}
        for name, values in amounts.items():
            means = _block_means(values, *self.recorded_shape) / f32(self.patch_area)
            means = np.minimum(means, np.finfo(np.float16).max).astype(np.float16)
            fields[name] = means if name == "secretions" else means[..., 0]
        return fields


@helper
def _fill_border(values: Floats, wraps: bool) -> None:
    """With the opposite edge of a world that wraps, or else with the nearest."""
    bottom, right = values.shape[0] - 2, values.shape[1] - 2
    for y in range(1, bottom + 1):
        values[y, 0], values[y, right + 1] = (
            values[y, right if wraps else 1],
            values[y, 1 if wraps else right],
        )
    for x in range(1, right + 1):
        values[0, x] = values[bottom if wraps else 1, x]
        values[bottom + 1, x] = values[1 if wraps else bottom, x]


@helper
def _inflow(fill: Floats, full: Floats, y: int, x: int, from_y: int, from_x: int, rate: f32) -> np.int32:
    """Exactly what the other patch loses. It evens out how full they are, so rich ground stays rich."""
    here, there = full[y, x], full[from_y, from_x]
    return np.int32((fill[from_y, from_x] - fill[y, x]) * (here if here < there else there) * rate)


@kernel
def _spread_nutrient(
    nutrient: Ints, fill: Floats, full: Floats, wraps: bool, rate: f32, regrowth: f32
) -> int:
    """`fill` is room for how full each patch is. It has a border, as `full` does."""
    rows, columns = nutrient.shape
    for row in range(rows):
        for column in range(columns):
            most = full[row + 1, column + 1]
            fill[row + 1, column + 1] = f32(nutrient[row, column]) / (most if most > 1 else f32(1))
    _fill_border(fill, wraps)
    supplied = 0
    for row in range(rows):
        for column in range(columns):
            y, x = row + 1, column + 1
            amount = nutrient[row, column] + _inflow(fill, full, y, x, row, x, rate)
            amount += _inflow(fill, full, y, x, row + 2, x, rate) + _inflow(fill, full, y, x, y, column, rate)
            amount += _inflow(fill, full, y, x, y, column + 2, rate)
            room = full[y, x] - f32(np.int32(amount))
            grown = np.int32((room if room > 0 else f32(0)) * regrowth)
            nutrient[row, column] = amount + grown
            supplied += int(grown)
    return supplied


@kernel
def _spread_pheromone(pheromone: Floats, old: Floats, wraps: bool, rate: f32, kept: f32) -> None:
    """`old` is room for a copy with a border."""
    rows, columns = pheromone.shape
    for y in range(rows):
        for x in range(columns):
            old[y + 1, x + 1] = pheromone[y, x]
    _fill_border(old, wraps)
    for y in range(rows):
        for x in range(columns):
            here = old[y + 1, x + 1]
            around = (old[y, x + 1] + old[y + 2, x + 1]) + (old[y + 1, x] + old[y + 1, x + 2])
            amount = (here + rate * (around - f32(4) * here)) * kept
            pheromone[y, x] = amount if amount > f32(_TRACE) else f32(0)


@kernel
def _block_means(values: Any, rows: int, columns: int) -> Any:
    height, width, channels = values.shape
    means = np.empty((rows, columns, channels), f32)
    for row in range(rows):
        top, bottom = row * height // rows, (row + 1) * height // rows
        for column in range(columns):
            left, right = column * width // columns, (column + 1) * width // columns
            for channel in range(channels):
                total = f32(0)
                for y in range(top, bottom):
                    for x in range(left, right):
                        total += values[y, x, channel]
                means[row, column, channel] = total / f32((bottom - top) * (right - left))
    return means
