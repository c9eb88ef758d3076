"""Painting meshes: the nearest triangle at each of nine places in a pixel, shaded from its corners."""

import numpy as np

from ..arrays import Doubles, Floats, Ints, Longs
from ..colour import encode
from ..jit import helper, kernel
from ..marks import Mesh
from .culling import RUN, Fragments
from .grid import Block, Grid
from .quads import load, quad, store

f32 = np.float32
_SAMPLES = 3
"""Along each side of a pixel."""
_BLOCK = 256
"""In pixels. It bounds the memory that a film's frame takes."""
_TABLE = 4096
_ENCODED = encode((np.arange(_TABLE + 1) / _TABLE) ** 2).astype(f32)
"""sRGB by the square root of linear light."""
_Triple = tuple[float, float, float]
_Vertices = tuple[Floats, Floats, Floats, Floats, Floats]
"""A mesh's points, colours, opacity, gloss and texels."""


def draw_solid(raster: Block, grid: Grid, mesh: Mesh, fragments: Fragments) -> None:
    """Draw `fragments` of a mesh over a raster whose channels are sRGB times cover, and then cover."""
    area = grid.window_over(fragments.bounds).overlap(raster.window) if len(fragments.spans) else None
    for block in area.split(_BLOCK, _BLOCK) if area else ():
        near = fragments.touching(grid.reach_of(block))
        if len(near.spans):
            _lay(
                raster.values,
                (*raster.corner_of(block), block.width, block.height),
                (grid.left, grid.top, grid.scale * _SAMPLES, block.x * _SAMPLES, block.y * _SAMPLES),
                near.spans,
                near.offsets,
                mesh.triangles,
                (mesh.points, mesh.colours, mesh.opacity, mesh.gloss, mesh.texels),
                mesh.finish,
                _ENCODED,
            )


@helper
def _fill(
    nearest: Floats, owners: Ints, owner: int, x0: int, y0: int, a: _Triple, b: _Triple, c: _Triple
) -> None:
    """Enter a triangle in a depth buffer whose first cell is (x0, y0). Corners are x, y and depth."""
    if a[1] > b[1]:
        a, b = b, a
    if b[1] > c[1]:
        b, c = c, b
    if a[1] > b[1]:
        a, b = b, a
    first, stop = max(int(np.ceil(a[1] - 0.5)), y0), min(int(np.ceil(c[1] - 0.5)), y0 + nearest.shape[0])
    area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
    if first >= stop or area == 0:
        return
    across = ((b[2] - a[2]) * (c[1] - a[1]) - (c[2] - a[2]) * (b[1] - a[1])) / area
    down = ((c[2] - a[2]) * (b[0] - a[0]) - (b[2] - a[2]) * (c[0] - a[0])) / area
    for row in range(first, stop):
        # Triangles that share an edge work it out alike, so no crack opens between them.
        y = row + 0.5
        top, bottom = (a, b) if y < b[1] else (b, c)
        long = a[0] + (c[0] - a[0]) * (y - a[1]) / (c[1] - a[1])
        short = top[0] + (bottom[0] - top[0]) * (y - top[1]) / (bottom[1] - top[1])
        left = max(int(np.ceil(min(long, short) - 0.5)), x0)
        right = min(int(np.ceil(max(long, short) - 0.5)), x0 + nearest.shape[1])
        base = a[2] + down * (y - a[1])
        for column in range(left, right):
            depth = f32(base + across * (column + 0.5 - a[0]))
            if depth < nearest[row - y0, column - x0]:
                nearest[row - y0, column - x0] = depth
                owners[row - y0, column - x0] = owner


@helper
def _corner(points: Floats, i: int, shift: _Triple) -> _Triple:
    return (
        (points[i, 0] + shift[0]) * shift[2],
        (points[i, 1] + shift[1]) * shift[2],
        np.float64(points[i, 2]),
    )


@helper
def _mixed(
    values: Floats,
    corners: tuple[int, int, int],
    weights: tuple[np.float32, np.float32, np.float32],
    column: int,
) -> np.float32:
    i, j, k = corners
    return values[i, column] * weights[0] + values[j, column] * weights[1] + values[k, column] * weights[2]


@helper
def _texel(finish: Floats, at: tuple[int, int, int, int, np.float32, np.float32], channel: int) -> np.float32:
    top, bottom, left, right, x, y = at
    upper = finish[top, left, channel] + (finish[top, right, channel] - finish[top, left, channel]) * x
    lower = (
        finish[bottom, left, channel] + (finish[bottom, right, channel] - finish[bottom, left, channel]) * x
    )
    return upper + (lower - upper) * y


@helper
def _shaded(
    vertices: _Vertices,
    corners: tuple[int, int, int],
    shift: _Triple,
    x: float,
    y: float,
    finish: Floats,
    encoded: Floats,
) -> tuple[np.float32, np.float32, np.float32, np.float32]:
    """The sRGB colour and the opacity of a triangle at a place."""
    points, colours, opacity, gloss, texels = vertices
    i, j, k = corners
    a, b, c = _corner(points, i, shift), _corner(points, j, shift), _corner(points, k, shift)
    area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
    to_b = min(max(((x - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (y - a[1])) / area, 0.0), 1.0)
    to_c = min(max(((b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1])) / area, 0.0), 1 - to_b)
    weights = f32(1 - to_b - to_c), f32(to_b), f32(to_c)
    u, v = _mixed(texels, corners, weights, 0), _mixed(texels, corners, weights, 1)
    left, top, columns, rows = int(np.floor(u)), int(np.floor(v)), finish.shape[1] - 1, finish.shape[0] - 1
    at = top & rows, (top + 1) & rows, left & columns, (left + 1) & columns, u - f32(left), v - f32(top)
    shine = gloss[i] * weights[0] + gloss[j] * weights[1] + gloss[k] * weights[2]
    red = _mixed(colours, corners, weights, 0) * _texel(finish, at, 0) + shine * _texel(finish, at, 3)
    green = _mixed(colours, corners, weights, 1) * _texel(finish, at, 1) + shine * _texel(finish, at, 4)
    blue = _mixed(colours, corners, weights, 2) * _texel(finish, at, 2) + shine * _texel(finish, at, 5)
    cover = opacity[i] * weights[0] + opacity[j] * weights[1] + opacity[k] * weights[2]
    return _seen(red, encoded), _seen(green, encoded), _seen(blue, encoded), cover


@helper
def _seen(linear: np.float32, encoded: Floats) -> np.float32:
    return encoded[int(np.sqrt(min(linear, f32(1))) * f32(_TABLE) + f32(0.5)) if linear > 0 else 0]


@kernel
def _lay(
    raster: Floats,
    block: tuple[int, int, int, int],
    place: tuple[float, float, float, int, int],
    spans: Longs,
    offsets: Doubles,
    triangles: Ints,
    vertices: _Vertices,
    finish: Floats,
    encoded: Floats,
) -> None:
    left, top, scale, x0, y0 = place
    points, shape = vertices[0], (block[3] * _SAMPLES, block[2] * _SAMPLES)
    nearest, owners = np.full(shape, np.inf, f32), np.full(shape, -1, np.int32)
    for run in range(len(spans)):
        shift, first = (offsets[run, 0] - left, offsets[run, 1] - top, scale), spans[run, 1]
        for t in range(first, min(first + RUN, len(triangles))):
            a, b = _corner(points, triangles[t, 0], shift), _corner(points, triangles[t, 1], shift)
            _fill(
                nearest, owners, run * RUN + t - first, x0, y0, a, b, _corner(points, triangles[t, 2], shift)
            )
    for y in range(block[3]):
        for x in range(block[2]):
            red = green = blue = cover = f32(0)
            known, seen = -1, (f32(0), f32(0), f32(0), f32(0))
            for row in range(y * _SAMPLES, (y + 1) * _SAMPLES):
                for column in range(x * _SAMPLES, (x + 1) * _SAMPLES):
                    owner = owners[row, column]
                    if owner < 0:
                        continue
                    if owner != known:  # Shading a triangle once in a pixel is enough.
                        central = owner == owners[y * _SAMPLES + 1, x * _SAMPLES + 1]
                        known, run = owner, owner // RUN
                        t = spans[run, 1] + owner % RUN
                        seen = _shaded(
                            vertices,
                            (triangles[t, 0], triangles[t, 1], triangles[t, 2]),
                            (offsets[run, 0] - left, offsets[run, 1] - top, scale),
                            x0 + 0.5 + (x * _SAMPLES + 1 if central else column),
                            y0 + 0.5 + (y * _SAMPLES + 1 if central else row),
                            finish,
                            encoded,
                        )
                    share = seen[3] / f32(_SAMPLES * _SAMPLES)
                    red, green, blue = red + seen[0] * share, green + seen[1] * share, blue + seen[2] * share
                    cover += share
            if known >= 0:
                pixel, rest = (y + block[1]) * raster.shape[1] + x + block[0], max(f32(1) - cover, f32(0))
                store(raster, pixel, load(raster, pixel) * rest + quad(red, green, blue, f32(1) - rest))
