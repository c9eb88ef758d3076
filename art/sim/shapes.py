"""The outlines of starts.

A shape maps evenly spread numbers to offsets of about unit radius. With them it returns two coordinates,
depth and turn, along which species are layered, or None if it has placed each species itself.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles
from ..errors import PetriError
from ..seeds import uniform
from .portable import cos_turns, cube_root, normal, sin_turns

GOLDEN = 0.6180339887498949
_SECTORS, _MOST_SPOTS = 4096, 40_000_000
_RING_WAVES = {"folds": (2, 7, 0.2), "rays": (8, 16, 0.3), "veins": (16, 34, 0.2)}
"""What bends a stem's rings: the fewest and most crests in a turn, and their height."""
Placed = tuple[Doubles, Any, Any]
ShapeName = Literal[
    "disc",
    "box",
    "fill",
    "spiral",
    "dome",
    "colonies",
    "stem",
    "line",
    "cloud",
    "cone",
    "halo",
    "coil",
    "rainbow_ring",
    "rainbow_spiral",
    "battle",
    "wheel",
    "mask",
    "points",
]


@dataclass(frozen=True)
class Sample:
    start: Any
    outward: Doubles
    around: Doubles
    across: Doubles
    species: NDArray[np.uint16]
    kinds: int
    proportions: Doubles
    """The world's size over its shortest side."""
    seed: str

    def normal(self, name: str) -> Doubles:
        return normal(self.seed, f"start.{name}", np.arange(len(self.outward)))

    def polar(self, radius: Any, turns: Any, thickness: float = 0.15) -> Doubles:
        """A flat shape is given a little thickness in 3D."""
        return np.stack(
            [radius * cos_turns(turns), radius * sin_turns(turns), thickness * (2 * self.across - 1)], axis=1
        )

    def scallop(self, turns: Doubles) -> Doubles:
        return 1 - self.start.lobes * (1 - cos_turns((turns + 0.25) * self.start.fold)) / 2


def _disc(s: Sample) -> Placed:
    """In 3D, a ball."""
    turns, hollow = s.around / s.start.order - 0.25, s.start.hollow
    if len(s.proportions) == 2:
        radius = np.sqrt(hollow * hollow + (1 - hollow * hollow) * s.outward)
        return s.polar(radius * s.scallop(turns), turns), np.sqrt(s.outward), turns
    hole, height = hollow * hollow * hollow, 2 * s.across - 1
    ball = s.polar(np.sqrt(1 - height * height) * s.scallop(turns), turns, 1)
    return ball * cube_root(hole + (1 - hole) * s.outward)[:, None], cube_root(s.outward), turns


def _box(s: Sample) -> Placed:
    return 2 * np.stack([s.outward, s.around, s.across], axis=1) - 1, s.outward, s.around


def _fill(s: Sample) -> Placed:
    """At radius 0.5, the whole world."""
    return _box(s)[0] * [*s.proportions, 1][:3], s.outward, s.around


def _line(s: Sample) -> Placed:
    along = np.where(s.outward < 0.5, -1, 1) * (
        s.start.hollow + (1 - s.start.hollow) * np.abs(2 * s.outward - 1)
    )
    return (
        np.stack([along, 0.15 * (2 * s.around - 1), 0.15 * (2 * s.across - 1)], axis=1),
        s.around,
        s.outward,
    )


def _spiral(s: Sample) -> Placed:
    depth = np.sqrt(s.outward)
    turns = (2 * depth + 0.3 * s.around) / s.start.fold
    return s.polar((s.start.hollow + (1 - s.start.hollow) * depth) * s.scallop(turns), turns), depth, turns


def _dome(s: Sample) -> Placed:
    """Half a sphere, set from its crown to its rim like a sunflower's head. In 2D, seen from above."""
    height, turns = 1 - s.outward, s.around / s.start.order - 0.25
    offsets = s.polar(np.sqrt(1 - height * height) * s.scallop(turns), turns)
    offsets[:, 2] = height
    return offsets, s.outward, turns


def _colonies(s: Sample) -> Placed:
    """A few round colonies of unequal size, spread like a sunflower's seeds."""
    start, shares = s.start, uniform(s.seed, "start.colony", np.arange(len(s.outward)))
    colonies, hole = max(2, 9 // start.order), start.hollow * start.hollow
    member = np.floor(shares * np.sqrt(shares) * colonies)
    bearing = member * GOLDEN + uniform(s.seed, "start.turn")
    turns = (bearing - np.floor(bearing)) / start.order - 0.25
    centres = s.polar(np.sqrt(hole + (1 - hole) * (member + 0.5) / colonies), turns, 0)
    local = s.polar(0.5 * np.sqrt(s.outward / ((member + 2) * start.order)), s.around)
    return centres + local, np.sqrt(s.outward), s.around


def _stem(s: Sample) -> Placed:
    """A lobed slice in which each species has a band of equal area, so that the fewer lie farther apart."""
    start, counts = s.start, np.bincount(s.species, minlength=s.kinds)
    if counts.max() * s.kinds > _MOST_SPOTS:
        raise PetriError(
            f"In a stem, the largest count times the number of species may be {_MOST_SPOTS:,} at most. "
            "Even out the counts, or use start=shells."
        )
    spots = np.arange(counts.max() * s.kinds)
    outward, around = (uniform(s.seed, f"start.stem.{name}", spots) for name in ("outward", "around"))

    def wave(name: str, turns: Doubles, least: float, most: float, lag: Any = 0) -> Doubles:
        """It has the start's symmetry, and from about `least` to `most` crests in a turn."""
        crests, phase = uniform(s.seed, f"start.stem.{name}", np.arange(2))
        repeats = max(round((least + (most - least) * crests) / start.fold), 1) * start.fold
        return np.asarray(cos_turns(turns * repeats + (round(phase) / 2 if start.mirror else phase + lag)))

    def outline(turns: Doubles) -> Doubles:
        lobes = (wave("lobes", turns, 1.6, 3.4), wave("ribs", turns, 4, 8), wave("flutes", turns, 9, 20))
        clefts = [1 - np.sqrt(0.53 + 0.47 * lobe) for lobe in lobes]
        return np.asarray(1 - start.lobes * (0.55 * clefts[0] + 0.5 * clefts[1] + 0.2 * clefts[2]))

    # A long lobe takes more of the particles than a cleft does.
    rim = outline(np.arange(_SECTORS) / _SECTORS / start.order)
    swept = np.cumsum(rim * rim)
    sector = np.searchsorted(swept, around * swept[-1])
    turns = (sector + uniform(s.seed, "start.stem.within", spots)) / _SECTORS / start.order
    depth = np.sqrt(outward)
    layer = depth.copy()
    for name, (least, most, height) in _RING_WAVES.items():
        ripples, phase = uniform(s.seed, f"start.stem.{name}.ripples", np.arange(2))
        swell = cos_turns(depth * (0.2 + 1.1 * ripples) + phase) * outward * (1 - outward * outward)
        layer += start.patches * height * swell * wave(name, turns, least, most, 0.7 * depth)
    bands = np.argsort(layer, kind="stable").reshape(s.kinds, -1)
    chosen = np.concatenate([np.sort(band)[:count] for band, count in zip(bands, counts, strict=True)])
    radius = np.sqrt(start.hollow * start.hollow * (1 - outward) + outward) * outline(turns)
    return s.polar(radius[chosen], turns[chosen] - 0.25), None, None


def _mask(s: Sample) -> Placed:
    """Two units along its longer side. Layers run from left to right."""
    density = np.array([np.frombuffer(row.encode(), np.uint8) - ord("0") for row in s.start.mask.split()])
    running = np.cumsum(density.ravel(), dtype=np.int64)
    cell = np.searchsorted(running, np.minimum(s.outward * running[-1], running[-1] - 1), side="right")
    rows, columns = density.shape
    x, y = cell % columns + s.around, cell // columns + s.across
    offsets = np.stack([2 * x - columns, 2 * y - rows, 0.02 * columns * s.normal("z")], axis=1)
    return offsets / max(rows, columns), x / columns, y / rows


# The rest are the position setters of Tom Mohr's Particle Life, which fill the world at radius 0.5.


def _cloud(s: Sample) -> Placed:
    offsets = 0.3 * np.stack([s.normal(axis) for axis in "xyz"], axis=1)
    return offsets, np.sqrt(offsets[:, 0] * offsets[:, 0] + offsets[:, 1] * offsets[:, 1]), s.around


def _cone(s: Sample) -> Placed:
    return s.polar(0.5 * s.outward, s.around), s.outward, s.around


def _halo(s: Sample) -> Placed:
    return s.polar(0.7 + 0.02 * s.normal("x"), s.around), s.around, s.outward


def _rainbow_ring(s: Sample) -> Placed:
    return s.polar(0.7 + 0.02 * s.normal("x"), (s.species + 0.3 * s.normal("y")) / s.kinds), None, None


def _battle(s: Sample) -> Placed:
    return s.polar(0.5, s.species / s.kinds, 0) + s.polar(0.1 * s.outward, s.around), None, None


def _wheel(s: Sample) -> Placed:
    return s.polar(0.3, s.species / s.kinds, 0) + _cloud(s)[0] * (2 / 3), None, None


def _wound(s: Sample, along: Doubles) -> Doubles:
    spread = 0.5 * np.minimum(along, 0.2)
    return s.polar(0.9 * along + spread * spread * s.normal("x"), 2 * along)


def _coil(s: Sample) -> Placed:
    return _wound(s, s.outward), s.outward, s.around


def _rainbow_spiral(s: Sample) -> Placed:
    return (
        _wound(s, ((s.species + 1.0) / (s.kinds + 2) + 0.3 * s.normal("y") / s.kinds).clip(0, 1)),
        None,
        None,
    )


SHAPES: dict[str, Callable[[Sample], Placed]] = {
    shape.__name__[1:]: shape
    for shape in (
        _disc,
        _box,
        _fill,
        _line,
        _spiral,
        _dome,
        _colonies,
        _stem,
        _mask,
        _cloud,
        _cone,
        _halo,
        _rainbow_ring,
        _battle,
        _wheel,
        _coil,
        _rainbow_spiral,
    )
}
