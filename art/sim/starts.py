"""Starts: where particles begin, and which species goes where."""

import re
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from ..arrays import Doubles
from ..params import Params, param
from ..seeds import uniform
from .portable import cos_turns, normal
from .shapes import GOLDEN, SHAPES, Sample, ShapeName

Axes = Annotated[list[Annotated[float, Field(ge=-100, le=100)]], Field(min_length=2, max_length=3)]


class Start(Params):
    shape: ShapeName = param("The outline. `mask` and `points` follow the keys of those names.")
    radius: float = param("Half its width.", 0, 100, "shares of the world's shortest side")
    stretch: Axes = param("Factors on its width, height and, in 3D, depth.")
    offset: Axes = param("How far it lies from the centre.", unit="shares of the world's shortest side")
    hollow: float = param("The empty middle, as a share of the radius. Near 1, a disc is a ring.", 0, 1)
    lobes: float = param("How deeply the outline is scalloped, once for each fold.", 0, 1)
    evenness: float = param("0 scatters particles at random; 1 spaces them like a sunflower's seeds.", 0, 1)
    layering: float = param("0 mixes the species; 1 lays them in shells or slices, in order.", 0, 1)
    patches: float = param("How far the seed warps those layers into patches.", 0, 10)
    speed: float = param("The spread of starting velocities.", 0, 1e6, "world units per unit of time")
    fold: int = param("How many times the start repeats round the centre; in 3D, round z.", 1, 64)
    mirror: bool = param("Whether each repeat is also mirrored.")
    symmetry: Literal["keep", "break"] = param("Hold the symmetry exactly, or leave it to break.")
    mask: str | None = param(
        "Rows of digits, 0 for empty to 9 for densest. `text=` and `mask=` write it.", max_length=4_000_000
    )
    points: str | None = param("A line for each particle, in species order: its position, then any velocity.")

    @property
    def order(self) -> int:
        """How many particles make one orbit."""
        return self.fold * (2 if self.mirror else 1)

    @model_validator(mode="after")
    def _has_its_data(self) -> Self:
        if self.shape == "mask":
            rows = (self.mask or "").split()
            if len({len(row) for row in rows}) != 1 or not re.fullmatch("0*[1-9][0-9]*", "".join(rows)):
                raise ValueError(
                    "a mask needs equal rows of digits, not all 0; give text=WORDS or mask=IMAGE"
                )
        return self

    def listed_points(self, count: int, dimensions: int) -> Doubles:
        """Positions and velocities, side by side."""
        try:
            rows = np.array(
                [line.split() for line in (self.points or "").splitlines() if line.strip()], float
            )
        except ValueError:
            rows = np.zeros(0)
        if (
            rows.shape not in ((count, dimensions), (count, 2 * dimensions))
            or not (np.abs(rows) <= 1e9).all()
        ):
            raise ValueError(
                f"start.points needs {count:,} lines, one for each particle, of {dimensions} or "
                f"{2 * dimensions} numbers; to change the counts, choose another start, such as start=uniform"
            )
        return np.pad(rows, ((0, 0), (0, 2 * dimensions - rows.shape[1])))


def place(
    start: Start, counts: list[int], size: Doubles, seed: str
) -> tuple[Doubles, Doubles, NDArray[np.uint16]]:
    """Positions, velocities and species of the originals, `counts` of each, in species order."""
    total, dimensions = sum(counts), len(size)
    species = np.repeat(np.arange(len(counts), dtype=np.uint16), counts)
    if start.shape == "points":
        positions, velocities = (part.copy() for part in np.hsplit(start.listed_points(total, dimensions), 2))
        return positions, velocities, species

    index = np.arange(total)
    sample = Sample(start, *_scatter(start, index, seed), species, len(counts), size / size.min(), seed)
    offsets, depth, turns = SHAPES[start.shape](sample)
    if depth is not None:
        layer = depth + start.patches * _blotches(start, depth, turns, seed) if start.patches else depth
        layer = start.layering * layer + (1 - start.layering) * uniform(seed, "start.species", index)
        offsets = offsets[np.argsort(layer, kind="stable")]
    stretch, shift = [*start.stretch, 1][:dimensions], [*start.offset, 0][:dimensions]
    positions = (offsets[:, :dimensions] * start.radius * stretch + shift) * size.min() + size / 2
    velocities = np.zeros_like(positions)
    if start.speed:
        velocities += start.speed * normal(seed, "start.velocity", np.arange(positions.size)).reshape(
            total, -1
        )
    return positions, velocities, species


def _scatter(start: Start, index: NDArray[Any], seed: str) -> tuple[Doubles, Doubles, Doubles]:
    """Points in the unit cube: a golden lattice, shaken more as evenness falls."""
    outward, around, across = (
        uniform(seed, f"start.{name}", index) for name in ("outward", "around", "across")
    )
    if start.evenness == 0:
        return outward, around, across
    shake = (1 - start.evenness) * (1 - start.evenness) * (1 - start.evenness)
    outward = (index + 0.5) / len(index) + shake * (outward - 0.5)
    around = index * GOLDEN + uniform(seed, "start.turn") + shake * around
    across = index * 0.41421356237309503 + shake * across
    return 1 - np.abs(1 - np.abs(outward)), around - np.floor(around), across - np.floor(across)


def _blotches(start: Start, depth: Doubles, turns: Doubles, seed: str) -> Doubles:
    """A smooth random field with the start's symmetry."""
    field = np.zeros(len(depth))
    for wave in range(4):
        ripples, phase, twist, size = uniform(seed, "start.patches", wave, np.arange(4))
        across = (turns + 0.25) * start.fold * (1 + wave // 2) + (
            0 if start.mirror else twist + depth * (twist - 0.5)
        )
        field += (0.3 + size) * cos_turns(across) * cos_turns(depth * (0.3 + 1.2 * ripples) + phase)
    return field * np.sqrt(depth) / 4
