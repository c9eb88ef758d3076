"""The colour of cells, as meshes: their walls, and the pool of dye in each."""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ...draw import (
    Floats,
    Integers,
    Mesh,
    PathBuilder,
    Paths,
    Places,
    Reals,
    SeededRandom,
    blur,
    points_of,
    rows_of,
)
from .dyes import Dyes
from .packing import Packing
from .plane import spokes
from .staining import Stained

f32 = np.float32
_SPOKES = {0.002: 9, 0.0045: 14, 0.011: 24, np.inf: 48}
"""For cells up to each radius."""
_GRAIN_SIDE, _TEXELS = 512, 3600
"""The paper's texture is so many texels across, and there are so many to the canvas unit."""
NO_SKETCH = PathBuilder().paths(np.zeros(3))


class CellBatch(NamedTuple):
    """Cells of like size, each with the outside and the inside of its wall, as offsets."""

    centres: Places
    radii: Reals
    outer: Places
    inner: Places
    stain: Stained


def batches(
    cells: Packing, stain: Stained, shown: Integers, bent: Callable[[Places], Places]
) -> Iterator[CellBatch]:
    classes = np.searchsorted(list(_SPOKES), cells.radii[shown])
    for number, count in enumerate(_SPOKES.values()):
        if len(chosen := shown[classes == number]):
            own, ways = rows_of(stain, chosen), spokes(count)
            radii = cells.radii[chosen]
            outer = cells.reaches(chosen, ways, 0, 24)
            inner = cells.reaches(chosen, ways, own.thickness, np.where(own.thickness > 0.17 * radii, 4, 7))
            centres = cells.centres[chosen, None]
            outside, inside = (bent(centres + reach * ways) - bent(centres) for reach in (outer, inner))
            yield CellBatch(bent(centres[:, 0]), radii, outside, inside, own)


def backdrop(dyes: Dyes) -> Mesh:
    return _mesh(50 * spokes(3), 0, np.arange(3), np.tile(dyes.ground, (3, 1)), NO_SKETCH)


def joints(cells: Packing, stain: Stained, dyes: Dyes, bent: Callable[[Places], Places]) -> Mesh:
    """The dark glue that shows in the corners between cells."""
    triangles = cells.triangles
    colours = dyes.seen(stain.walls, 0.3 if dyes.glows else 1.5)
    return _mesh(bent(cells.centres), 0, triangles, colours, NO_SKETCH)


def walls(batch: CellBatch, dyes: Dyes) -> Mesh:
    strength = [[1.6], [0.6]] if dyes.glows else [[0.55], [1.2]]
    colours = dyes.seen(batch.stain.walls[:, None, None], strength)
    return _bands(batch.centres, np.stack([batch.inner, batch.outer], 1), colours, NO_SKETCH)


def pools(batch: CellBatch, dyes: Dyes, sketch: Paths, random: SeededRandom) -> Mesh:
    """Dye dries paler in the middle, and gathers along one side."""
    lean = np.exp(1j * (0.9 + random.many("lean", len(batch.radii), -1.3, 1.3)))
    side = (spokes(batch.inner.shape[1]) * lean.conj()[:, None]).real
    strength = np.stack([0.72 + 0 * side, 0.82 + 0.22 * side, 1.25 + 0.3 * side], 1)
    seeped = batch.stain.walls[:, None] * np.array([[0], [0.005], [0.07]])
    colours = dyes.seen(
        (batch.stain.inside[:, None] + seeped)[:, :, None], strength * (0.5 if dyes.glows else 1)
    )
    return _bands(batch.centres, batch.inner[:, None] * np.array([[0], [0.72], [1.02]]), colours, sketch)


def _bands(centres: Places, rings: Places, colours: Reals, sketch: Paths) -> Mesh:
    """Triangles between each cell's rings: (cell, ring, spoke). Inner rings are nearer."""
    count, levels, around = rings.shape
    here = np.arange(levels * around, dtype=np.int32).reshape(levels, around)
    beside = np.roll(here, -1, axis=1)
    triangles = np.stack([here[:-1], here[1:], beside[1:], here[:-1], beside[1:], beside[:-1]], -1)
    triangles = triangles.reshape(-1, 3) + here.size * np.arange(count, dtype=np.int32)[:, None, None]
    colours = np.broadcast_to(colours, (*rings.shape, 3))
    return _mesh(centres[:, None, None] + rings, np.arange(levels)[:, None], triangles, colours, sketch)


def _mesh(places: Places, depth: Integers | int, triangles: Integers, colours: Reals, sketch: Paths) -> Mesh:
    points = np.empty((*places.shape, 3), f32)
    points[..., :2], points[..., 2] = points_of(places), depth
    points, colours = points.reshape(-1, 3), np.array(colours, f32).reshape(-1, 3)
    pigment = colours[:, 1] ** 0.75 * (1 - colours[:, 1])  # Middle tones granulate most.
    triangles, opaque = triangles.reshape(-1, 3).astype(np.int32), np.ones(len(points), f32)
    return Mesh(points, triangles, colours, opaque, pigment, points[:, :2] * _TEXELS, _paper_grain(), sketch)


@functools.cache
def _paper_grain() -> Floats:
    """Pigment settles into the hollows of the paper."""
    noise = SeededRandom("paper", "tooth").many("fibres", _GRAIN_SIDE**2).reshape(_GRAIN_SIDE, _GRAIN_SIDE)
    grain = 0.35 * (noise - 0.5) + 1.1 * (blur(noise, 1, True) - 0.5) + 1.6 * (blur(noise, 6, True) - 0.5)
    return np.dstack([1 + grain * 0.3] * 3 + [grain * 0.75] * 3).astype(f32)
