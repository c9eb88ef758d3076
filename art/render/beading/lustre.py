"""Beads as meshes, and how glass, pearl, metal and stone take the light."""

import functools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...marks import Floats, Mesh, Paths

f32 = np.float32
Array = NDArray[Any]
GLASS, PEARL, METAL, STONE = range(4)
_CELL = 512
_SHADOW = np.array([0.22, 0.34])
"""How far a bead's shadow falls, in its radii."""


class Strung(NamedTuple):
    """Beads, each with its outline as offsets, at even turns."""

    centres: Array
    outlines: Array
    colours: Array
    finishes: Array


def circle(spokes: int) -> Array:
    turns = np.arange(spokes) * 2 * np.pi / spokes
    return np.stack([np.cos(turns), np.sin(turns)], axis=1)


def shining(beads: Strung) -> Mesh:
    count, spokes, _ = beads.outlines.shape
    fan = np.concatenate([np.zeros((1, 2)), circle(spokes)])
    texels = _CELL * (0.5 + 0.49 * fan + beads.finishes[:, None, None] * np.array([1, 0])) - 0.5
    ring = np.arange(spokes + 1) % spokes
    sketch = Paths(
        (beads.centres[:, None] + beads.outlines[:, ring]).reshape(-1, 2).astype(f32),
        np.arange(count + 1) * len(ring),
        np.full(count * len(ring), 0.002, f32),
        np.ones(count * len(ring), f32),
        np.arange(count, dtype=np.int32).repeat(len(ring)),
        beads.colours.astype(f32),
    )
    return _fans(beads.centres, beads.outlines, beads.colours, (1, 1), texels, _lustres(), sketch)


def shadows(beads: Strung, colour: Floats, tint: float) -> Mesh:
    """Of this colour, with the share `tint` of each bead's own."""
    size = np.minimum(np.linalg.norm(beads.outlines, axis=2).mean(axis=1), 0.009)[:, None]
    outlines = beads.outlines[:, ::2] + size[..., None] * circle(beads.outlines.shape[1] // 2)
    colours = colour + tint * beads.colours
    return _fans(beads.centres + size * _SHADOW, outlines, colours, (1, 0), np.zeros(2), PLAIN, NO_SKETCH)


def _fans(
    centres: Array,
    outlines: Array,
    colours: Array,
    opacity: tuple[float, float],
    texels: Array,
    finish: Floats,
    sketch: Paths,
) -> Mesh:
    """Cones, so that where two overlap each keeps its own side."""
    count, spokes, _ = outlines.shape
    rim = np.arange(spokes + 1) > 0
    points = np.empty((count, spokes + 1, 3), f32)
    points[..., :2], points[..., 2] = centres[:, None] + np.pad(outlines, ((0, 0), (1, 0), (0, 0))), rim
    around = np.arange(spokes)
    triangles = np.c_[0 * around, 1 + around, 1 + (around + 1) % spokes] + np.arange(count)[
        :, None, None
    ] * len(rim)
    return Mesh(
        points.reshape(-1, 3),
        triangles.reshape(-1, 3).astype(np.int32),
        colours.astype(f32).repeat(len(rim), axis=0),
        np.tile(np.where(rim, opacity[1], opacity[0]), count).astype(f32),
        np.ones(count * len(rim), f32),
        np.broadcast_to(texels, (count, len(rim), 2)).reshape(-1, 2).astype(f32),
        finish,
        sketch,
    )


@functools.cache
def _lustres() -> Floats:
    """A ball of each finish, side by side, lit by a window at the upper left."""
    y, x = (np.mgrid[:_CELL, :_CELL] + 0.5 - _CELL / 2) / (0.49 * _CELL)
    z = np.sqrt((1 - x * x - y * y).clip(0))

    def spot(across: float, down: float, size: float, edge: float = 1) -> Array:
        return np.asarray(np.exp(-((((x - across) ** 2 + (y - down) ** 2) / size**2) ** edge)))

    day = (-0.42 * x - 0.55 * y + 0.72 * z).clip(0)
    rim = (z / 0.45).clip(0, 1)
    bounce = np.exp(-(((z - 0.55) / 0.2) ** 2)) * (0.55 * x + 0.85 * y).clip(0) ** 2
    glint = spot(-0.3, -0.38, 0.17, 2)
    rainbow = 1 + 0.035 * np.cos((7 * z + 2 * x)[..., None] + (0, 2.1, 4.2))
    warmth = np.array([1, 1.12, 1.3])
    looks = [
        (
            (0.3 + 0.9 * day + 1.1 * bounce) * (0.35 + 0.65 * rim),
            0.75 * glint + 0.05 * spot(-0.3, -0.38, 0.45),
        ),
        (
            ((0.52 + 0.58 * day + 0.45 * bounce) * (0.55 + 0.45 * rim))[..., None] ** warmth**0.6 * rainbow,
            0.5 * glint,
        ),
        (
            ((0.32 + 1.25 * spot(-0.25, -0.33, 0.62) + 1.1 * bounce) * (0.35 + 0.65 * rim))[..., None]
            ** warmth,
            0.6 * glint,
        ),
        _facets(x + 1j * y),
    ]
    cells = [[np.broadcast_to(np.atleast_3d(part), (_CELL, _CELL, 3)) for part in look] for look in looks]
    return np.hstack([np.dstack(cell) for cell in cells]).astype(f32)


def _facets(places: Array) -> tuple[Array, Array]:
    """A brilliant: an eight-sided table, a star round it, and two facets to each side of the girdle."""
    eighth = np.floor(np.angle(places) / (np.pi / 4) + 0.5)
    own = places * np.exp(-0.25j * np.pi * eighth)
    x, y = own.real, np.abs(own.imag)
    ring = np.select([x < 0.5, x < 0.76 - 1.26 * y, x < 0.76 + 0.43 * y], [0, 1, 2], 3)
    bearing = np.pi / 4 * (eighth + np.sign(own.imag) * np.array([0.25, 0, 0.5, 0.25])[ring])
    facing = -np.cos(bearing - 0.9)
    sparkle = np.sin(37 * np.round(np.sin(bearing) + 2 * np.cos(bearing), 3) + 5 * ring)
    light = np.where(ring == 0, 0.8 - 0.4 * facing + 0.22 * sparkle, 0.75 + 0.42 * sparkle - 0.3 * facing)
    flash = np.array([0, 0.9, 0, 0])[ring] * (facing > 0.9)
    return light.clip(0.1) ** 1.4 * (1.25 - 0.5 * np.abs(places) ** 4), flash


PLAIN = np.array([[[1, 1, 1, 0, 0, 0]]], f32)
NO_SKETCH = Paths(
    np.zeros((0, 2), f32),
    np.zeros(1, np.int64),
    np.zeros(0, f32),
    np.zeros(0, f32),
    np.zeros(0, np.int32),
    np.zeros((1, 3), f32),
)
