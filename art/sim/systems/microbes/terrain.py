"""The lie of the land: how the medium differs from place to place, and where founders are sown."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....seeds import uniform
from ...portable import cos_turns, sin_turns
from .culture import BANDS, Culture, Electrode

Floats = NDArray[np.float64]
SUPPLY, VISCOSITY, AGILITY, MUTATION, REPULSION = range(len(BANDS))
"""What the bands govern, from delta to gamma."""
_OCTAVES = 4
_SITES = 6000
"""Places that are tried for each drop."""


def terrain_of(culture: Culture, seed: str) -> NDArray[np.float32]:
    """For each patch, a factor on each of the five qualities that an EEG governs."""
    rows, columns = culture.patch_shape
    width, height = culture.size
    x, y = (np.arange(columns) + 0.5) / columns, (np.arange(rows)[:, None] + 0.5) / rows
    factors = np.ones((rows, columns, len(BANDS)))
    if culture.eeg:
        factors += culture.eeg_influence * _scalp_map(culture.eeg.electrodes, x, y)
    across = culture.medium.patches / min(width, height)
    relief = np.zeros((rows, columns))
    for octave in range(_OCTAVES):
        knots = [max(round(across * side * (1 << octave)), 1) for side in (width, height)]
        relief += _noise(seed, f"microbes.relief.{octave}", x, y, *knots) / (1 + octave)
    factors[..., SUPPLY] *= 1 + culture.medium.patchiness * relief / np.sqrt(0.25 + relief * relief)
    x, y, short = x * width, y * height, min(width, height)
    if culture.boundary != "periodic":
        to_wall = _to_wall(culture, x, y) + culture.medium.grain * (culture.boundary == "dish")
        factors[..., SUPPLY] *= _thinned(to_wall, culture.medium.rim * short / 2)
    if culture.drops.count:
        depth = np.zeros((rows, columns))
        for across, down, radius in lay_drops(culture, seed):
            inside = radius - _length(x - across, y - down) + culture.drops.ragged * short * relief
            depth = np.maximum(depth, _thinned(inside, culture.medium.rim * radius))
        factors[..., SUPPLY] *= depth
    return factors.astype(np.float32)


def lay_drops(culture: Culture, seed: str) -> Floats:
    """Rows of x, y and radius. Each falls at the first site with room, or shrinks to fit the roomiest."""
    drops, short = culture.drops, min(culture.size)
    x, y = (uniform(seed, "microbes.drops", np.arange(_SITES), n) * culture.size[n] for n in range(2))
    room = _to_wall(culture, x, y) - drops.ragged * short / 2
    laid, wanted = [], drops.largest * short / 2
    for rank in range(drops.count):
        radius = max(min(wanted, room.max()), 1.0)
        site = np.minimum(room, radius).argmax()
        laid.append((x[site], y[site], radius))
        room = np.minimum(room, _length(x - x[site], y - y[site]) - radius - drops.gap * short)
        wanted *= (rank + 1) / (rank + 1 + drops.hierarchy)
    return np.array(laid)


def _length(dx: Floats, dy: Floats) -> Floats:
    return np.sqrt(dx * dx + dy * dy)


def _to_wall(culture: Culture, x: Floats, y: Floats) -> Floats:
    width, height = culture.size
    dx, dy = np.abs(x - width / 2), np.abs(y - height / 2)
    if culture.boundary == "dish":
        return min(width, height) / 2 - _length(dx, dy)
    return np.minimum(width / 2 - dx, height / 2 - dy)


def _thinned(inside: Floats, rim: float) -> Floats:
    depth = np.clip(inside / max(rim, 1e-9), 0, 1)
    return depth * (2 - depth)


def _noise(seed: str, name: str, x: Floats, y: Floats, across: int, down: int) -> Floats:
    """Smooth noise from -1 to 1 that wraps round the world."""
    knots = 2 * uniform(seed, name, np.arange(down)[:, None], np.arange(across)) - 1
    for axis, along in enumerate((y, x)):
        at = along * knots.shape[axis] + uniform(seed, f"{name}.shift", axis)
        before, part = np.floor(at).astype(np.int64).ravel(), at - np.floor(at)
        here, there = (knots.take(before + ahead, axis, mode="wrap") for ahead in (0, 1))
        knots = here + (there - here) * (part * part * (3 - 2 * part))
    return knots


def _scalp_map(electrodes: list[Electrode], x: Floats, y: Floats) -> Floats:
    """Band levels from -1 to 1, each place taking most from its nearest electrodes."""
    levels: Any = 0.0
    weights: Any = 0.0
    for electrode in electrodes:
        dx, dy = x - electrode.at[0], y - electrode.at[1]
        squared = (dx * dx + dy * dy + 0.002)[..., None]
        weight = 1 / (squared * squared * squared)
        levels, weights = levels + weight * np.array(electrode.bands), weights + weight
    return levels / weights / 100


def sow(culture: Culture, seed: str) -> Floats:
    """The founders' positions."""
    founders, size = culture.founders, np.array(culture.size, float)
    first, second, third = (uniform(seed, "microbes.sowing", np.arange(founders.count), n) for n in range(3))
    if founders.sowing == "streak":
        turn, bends, phase = uniform(seed, "microbes.streak", np.arange(3))
        along = 2 * first - 1
        side = 0.8 * np.sqrt(1 - along * along) * sin_turns(phase + along * (0.5 + 0.7 * bends))
        along, side = 0.95 * along + 0.04 * (second - 0.5), side + 0.04 * (third - 0.5)
        cos, sin = cos_turns(turn), sin_turns(turn)
        offsets = np.stack([along * cos - side * sin, along * sin + side * cos], axis=1)
    elif culture.boundary == "dish" or culture.drops.count:
        offsets = np.sqrt(first)[:, None] * np.stack([cos_turns(second), sin_turns(second)], axis=1)
    else:
        offsets = 2 * np.stack([first, second], axis=1) - 1
    if culture.drops.count:  # Each gets founders in proportion to its width.
        drops = lay_drops(culture, seed)
        upto = np.cumsum(drops[:, 2])
        drops = drops[
            np.searchsorted(upto, (np.arange(founders.count) + 0.5) * upto[-1] / max(founders.count, 1))
        ]
        return drops[:, :2] + offsets * founders.spread * drops[:, 2:]
    return size / 2 + offsets * founders.spread * (size.min() if culture.boundary == "dish" else size) / 2
