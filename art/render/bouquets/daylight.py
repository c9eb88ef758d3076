"""Thin, veined sheets by a window: from their shapes and colours to a lit mesh."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...marks import Floats, Mesh, Paths
from ...seeds import uniform
from .shadows import spread, unshaded

f32 = np.float32
_SHOULDER = np.array([-0.15, -0.25, -0.95])
_SKY, _PANES = 22, 8
"""The directions from which the room and the window are sampled."""
_WINDOW = 0.2
"""Its radius, in radians."""
_TEXELS = 5200, 1100
"""To the canvas unit, across the veins and along them."""
_EYE, _LAMP = np.array([0, 0, -1.0]), np.array([-0.614, -0.614, -0.496])


class Sheets(NamedTuple):
    """Grids of points, (sheets, rows, columns, 3), in canvas units. Veins run down the columns."""

    points: NDArray[Any]
    colours: NDArray[Any]
    grain: NDArray[Any]
    """Each point's place across and along the veins."""
    thin: float
    """The share of light that comes through."""
    gloss: float


def unit(vectors: NDArray[Any]) -> NDArray[Any]:
    return vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + 1e-30)[..., None]


def lit(parts: list[Sheets], fill: float, cast: NDArray[Any]) -> Mesh:
    """Seen along z, by a window at the upper left. The points of its sketch still have their depth.

    `fill` is the strength of the light that reaches into hollows, and `cast` is its colour.
    """
    shapes = [part.points.shape[:3] for part in parts]
    ends = np.cumsum([np.prod(shape) for shape in shapes])
    numbers = [np.arange(end - np.prod(s), end).reshape(s) for end, s in zip(ends, shapes, strict=True)]

    def gathered(of: Callable[[Sheets], Any], width: int) -> Floats:
        each = (np.broadcast_to(of(part), (*part.points.shape[:3], width)) for part in parts)
        return np.concatenate([values.reshape(-1, width) for values in each], dtype=f32)

    def softened(values: Floats) -> Floats:
        return np.concatenate([_blurred(values[grid]).ravel() for grid in numbers])[:, None]

    points, colours = gathered(lambda part: part.points, 3), gathered(lambda part: part.colours, 3)
    normals, thin = gathered(_normals, 3), gathered(lambda part: part.thin, 1)[:, 0]
    normals *= -np.sign(normals[:, 2:])
    triangles = np.concatenate([_triangles(grid) for grid in numbers], dtype=np.int32)

    sky, through, sun = np.zeros((3, len(points)), f32)
    for toward in spread(_SKY):
        facing = normals @ toward.astype(f32)
        reaching = unshaded(points, normals, triangles, toward, 450) * f32(
            4 / _SKY * (1 + 0.6 * toward @ _LAMP)
        )
        sky += reaching * np.maximum(facing, 0)
        through += reaching * np.maximum(-facing, 0)
    for pane in spread(_PANES):
        sun += unshaded(points, normals, triangles, unit(_LAMP + _WINDOW * pane), 850) / _PANES
    for pane in spread(
        _PANES // 2
    ):  # A soft light from over the shoulder sets each flower off from the next.
        toward = unit(_SHOULDER + _WINDOW * pane).astype(f32)
        sky += (
            0.8
            / (_PANES // 2)
            * unshaded(points, normals, triangles, toward, 600)
            * (normals @ toward).clip(0)
        )
    sun, facing = softened(sun), (normals @ _LAMP.astype(f32))[:, None]
    direct = 0.33 * softened(sky) + 0.92 * sun * np.maximum(facing, 0)
    through = 0.5 * softened(through) + 0.85 * sun * np.maximum(-facing, 0)
    # Light that has passed through a petal, or between two, is dyed twice. Even white has coloured shadows.
    strongest = np.maximum(colours.max(axis=1, keepdims=True), 1e-4)
    dye = colours / strongest
    dye *= 1 + (cast / cast.max() - 1) * dye.min(axis=1, keepdims=True) ** 0.4 * (1 - direct).clip(0) * (
        dye[:, 1:2] < 1
    )
    glow = thin[:, None] * through + fill * (0.3 + 1.4 * strongest) * (direct + 0.01) ** 0.45 * np.maximum(
        1 - direct, 0
    )
    light = colours * (direct * dye ** (0.7 * (1 - direct).clip(0)) + glow * dye**1.3)
    light /= (1 + light.max(axis=1, keepdims=True) ** 5) ** (1 / 5)
    sheen = sun[:, 0] * np.maximum(normals @ unit(_LAMP + _EYE).astype(f32), 0) ** 24

    rims = [np.concatenate([grid[:, :, 0], grid[:, -1], grid[:, ::-1, -1]], axis=1) for grid in numbers]
    rim = np.concatenate([each.ravel() for each in rims])
    shows = unshaded(points, normals, triangles, _EYE, 700)[rim]
    starts = np.cumsum([0, *(each.shape[1] for each in rims for _ in each)])
    sketch = Paths(
        points[rim],
        starts,
        np.full(len(rim), 0.002, f32),
        shows,
        np.arange(len(rim), dtype=np.int32),
        colours[rim],
    )
    gloss = sheen * gathered(lambda part: part.gloss, 1)[:, 0]
    texels = gathered(lambda part: part.grain * _TEXELS, 2)
    return Mesh(
        points, triangles, light.astype(f32), np.ones(len(points), f32), gloss, texels, _veins(), sketch
    )


def _normals(part: Sheets) -> NDArray[Any]:
    along: Any
    across: Any
    along, across = np.gradient(part.points.astype(f32), axis=(1, 2))
    if np.allclose(part.points[:, :, 0], part.points[:, :, -1]):  # A tube, which must show no seam.
        across[:, :, 0] = across[:, :, -1] = across[:, :, 0] + across[:, :, -1]
    return unit(np.cross(along, across))


def _triangles(grid: NDArray[Any]) -> NDArray[Any]:
    a, b, c, d = grid[:, :-1, :-1], grid[:, :-1, 1:], grid[:, 1:, :-1], grid[:, 1:, 1:]
    return np.stack([a, b, c, b, d, c], axis=-1).reshape(-1, 3)


def _blurred(values: Floats) -> Floats:
    for _ in range(2):
        edged = np.pad(values, ((0, 0), (1, 1), (1, 1)), "edge")
        rows = edged[:, :-2] + 2 * edged[:, 1:-1] + edged[:, 2:]
        values = (rows[..., :-2] + 2 * rows[..., 1:-1] + rows[..., 2:]) / 16
    return values


@functools.cache
def _veins() -> Floats:
    """Fine dark lines that wander and fade, over a satin streak."""
    down, across = np.mgrid[:256, :1024]
    spectrum = np.fft.fft2(uniform("veins", "noise", across, down) - 0.5)

    def noise(wide: float, long: float) -> NDArray[Any]:
        kept = np.exp(-((np.fft.fftfreq(1024) * wide) ** 2) - (np.fft.fftfreq(256)[:, None] * long) ** 2)
        field = np.fft.ifft2(spectrum * kept).real
        return np.asarray(field / field.std())

    lines = np.cos(np.pi * (across / 16 + 0.22 * noise(60, 90))) ** 8
    depth = (
        lines * (0.14 + 0.06 * noise(25, 150))
        + 0.025 * noise(5, 25)
        + 0.03 * noise(5, 2)
        + 0.025 * noise(90, 120)
    )
    return np.stack([1.05 - depth] * 3 + [(1 - 2.5 * depth).clip(0)] * 3, axis=-1).astype(f32)
