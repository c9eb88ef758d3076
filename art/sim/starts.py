"""Starts: where particles begin, and which species goes where."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..params import Params, param
from ..seeds import uniform
from .portable import cos_turns, normal, sin_turns

Floats = NDArray[np.float64]
_GOLDEN = 0.6180339887498949


class Start(Params):
    shape: Literal["disc", "fill", "spiral", "colonies", "line"] = param(
        "The outline. `fill` covers the world."
    )
    radius: float = param("Its size.", 0, 100, "shares of the world's shortest side")
    hollow: float = param("The empty middle, as a share of the radius. Near 1, a disc is a ring.", 0, 1)
    lobes: float = param("How deeply the outline is scalloped, once for each fold.", 0, 1)
    evenness: float = param("0 scatters particles at random; 1 spaces them like a sunflower's seeds.", 0, 1)
    layering: float = param("0 mixes the species; 1 lays them in shells, the first innermost.", 0, 1)
    patches: float = param("How far the seed warps those shells into patches.", 0, 10)
    speed: float = param("The spread of starting velocities.", 0, 1e6, "world units per unit of time")
    fold: int = param("How many times the start repeats round the centre.", 1, 64)
    mirror: bool = param("Whether each repeat is also mirrored.")
    symmetry: Literal["keep", "break"] = param("Hold the symmetry exactly, or leave it to break.")

    @property
    def order(self) -> int:
        """How many particles make one orbit."""
        return self.fold * (2 if self.mirror else 1)


def place(
    start: Start, counts: list[int], size: Floats, seed: str
) -> tuple[Floats, Floats, NDArray[np.uint16]]:
    """Positions, velocities and species of the originals, `counts` of each, in species order."""
    total, dimensions = sum(counts), len(size)
    index = np.arange(total)
    outward, around = _scatter(start, index, seed)
    offsets, depth, turns = _SHAPES[start.shape](start, outward, around, size, seed)

    layer = start.layering * (depth + start.patches * _blotches(start, depth, turns, seed))
    layer = layer + (1 - start.layering) * uniform(seed, "start.species", index)
    positions = (offsets + size / 2)[np.argsort(layer, kind="stable")]
    velocities = start.speed * normal(seed, "start.velocity", np.arange(total * dimensions))
    species = np.repeat(np.arange(len(counts), dtype=np.uint16), counts)
    return positions, velocities.reshape(total, dimensions), species


def _scatter(start: Start, index: NDArray[Any], seed: str) -> tuple[Floats, Floats]:
    """Points in the unit square: a golden lattice, shaken more as evenness falls."""
    if start.evenness == 0:
        return uniform(seed, "start.outward", index), uniform(seed, "start.around", index)
    shake = (1 - start.evenness) * (1 - start.evenness) * (1 - start.evenness)
    outward = (index + 0.5) / len(index) + shake * (uniform(seed, "start.outward", index) - 0.5)
    around = index * _GOLDEN + uniform(seed, "start.turn") + shake * uniform(seed, "start.around", index)
    return 1 - np.abs(1 - np.abs(outward)), around - np.floor(around)


def _blotches(start: Start, depth: Floats, turns: Floats, seed: str) -> Floats:
    """A smooth random field with the start's symmetry."""
    field = np.zeros(len(depth))
    for wave in range(4):
        ripples, phase, twist, size = uniform(seed, "start.patches", wave, np.arange(4))
        across = (turns + 0.25) * start.fold * (1 + wave // 2) + (
            0 if start.mirror else twist + depth * (twist - 0.5)
        )
        field += (0.3 + size) * cos_turns(across) * cos_turns(depth * (0.3 + 1.2 * ripples) + phase)
    return field * np.sqrt(depth) / 4


def _polar(start: Start, depth: Floats, turns: Floats, size: Floats) -> tuple[Floats, Floats, Floats]:
    scallop = 1 - start.lobes * (1 - cos_turns((turns + 0.25) * start.fold)) / 2
    radius = depth * scallop * (start.radius * size.min())
    return np.stack([radius * cos_turns(turns), radius * sin_turns(turns)], axis=1), depth, turns


def _disc(
    start: Start, outward: Floats, around: Floats, size: Floats, seed: str
) -> tuple[Floats, Floats, Floats]:
    hole = start.hollow * start.hollow
    offsets, _, turns = _polar(start, np.sqrt(hole + (1 - hole) * outward), around / start.order - 0.25, size)
    return offsets, np.sqrt(outward), turns


def _spiral(
    start: Start, outward: Floats, around: Floats, size: Floats, seed: str
) -> tuple[Floats, Floats, Floats]:
    depth = np.sqrt(outward)
    turns = (2 * depth + 0.3 * around) / start.fold
    return _polar(start, start.hollow + (1 - start.hollow) * depth, turns, size)


def _colonies(
    start: Start, outward: Floats, around: Floats, size: Floats, seed: str
) -> tuple[Floats, Floats, Floats]:
    """A few round colonies of unequal size, spread like a sunflower's seeds."""
    colonies = max(2, 9 // start.order)
    shares = uniform(seed, "start.colony", np.arange(len(outward)))
    member = np.floor(shares * np.sqrt(shares) * colonies)
    hole = start.hollow * start.hollow
    away = np.sqrt(hole + (1 - hole) * (member + 0.5) / colonies)
    bearing = member * _GOLDEN + uniform(seed, "start.turn")
    centres, _, _ = _polar(start, away, (bearing - np.floor(bearing)) / start.order - 0.25, size)
    girth = start.radius * size.min() * 0.5 / np.sqrt((member + 2) * start.order)
    local = np.stack([cos_turns(around), sin_turns(around)], axis=1) * (girth * np.sqrt(outward))[:, None]
    return centres + local, np.sqrt(outward), around


def _line(
    start: Start, outward: Floats, around: Floats, size: Floats, seed: str
) -> tuple[Floats, Floats, Floats]:
    side = np.where(outward < 0.5, -1.0, 1.0)
    along = side * (start.hollow + (1 - start.hollow) * np.abs(2 * outward - 1))
    offsets = np.stack([along, 0.15 * (2 * around - 1)], axis=1) * (start.radius * size.min())
    return offsets, around, outward


def _fill(
    start: Start, outward: Floats, around: Floats, size: Floats, seed: str
) -> tuple[Floats, Floats, Floats]:
    return (np.stack([outward, around], axis=1) - 0.5) * size, outward, around


_SHAPES = {"disc": _disc, "spiral": _spiral, "colonies": _colonies, "line": _line, "fill": _fill}
