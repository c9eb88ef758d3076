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
    if culture.boundary != "periodic":
        dx, dy, radius = np.abs(x - 0.5) * width, np.abs(y - 0.5) * height, min(width, height) / 2
        to_wall = np.minimum(width / 2 - dx, height / 2 - dy)
        if culture.boundary == "dish":
            to_wall = radius + culture.medium.grain - np.sqrt(dx * dx + dy * dy)
        depth = np.clip(to_wall / max(culture.medium.rim * radius, 1e-9), 0, 1)
        factors[..., SUPPLY] *= depth * (2 - depth)
    return factors.astype(np.float32)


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
    elif culture.boundary == "dish":
        offsets = np.sqrt(first)[:, None] * np.stack([cos_turns(second), sin_turns(second)], axis=1)
    else:
        offsets = 2 * np.stack([first, second], axis=1) - 1
    return size / 2 + offsets * founders.spread * (size.min() if culture.boundary == "dish" else size) / 2
