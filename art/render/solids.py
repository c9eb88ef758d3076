"""Painting meshes: the nearest triangle at each of nine places in a pixel, shaded from its corners."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Doubles, Flags, Floats, Ints, Longs
from ..colour import encode
from ..jit import helper, kernel
from ..marks import Mesh
from .culling import RUN, Fragments
from .grid import Block, Grid, Window
from .quads import Quad, lane, load, quad, store

f32 = np.float32
_SAMPLES = 3
"""Along each side of a pixel."""
_ALL = _SAMPLES**2
_BLOCK = 100
"""In pixels. A block's samples stay in the processor's cache."""
_CELL = 8
"""In pixels. Only the cells of a block that a triangle comes near are cleared and shaded."""
_CELL_SAMPLES = _CELL * _SAMPLES
_NO_OWNER = 0x7FFFFFFF
_EMPTY = _NO_OWNER << 32 | _NO_OWNER
"""A sample has a depth in its upper half and a triangle in its lower, so the least is what shows."""
_TABLE = 4096
_ENCODED = encode((np.arange(_TABLE + 1) / _TABLE) ** 2).astype(f32)
"""sRGB by the square root of linear light."""
_STRETCH = 128
"""Rows that are shaded together."""
_Place = tuple[float, float, float, int, int]
"""The grid's left and top, its samples to the unit, and a block's first column and row of them."""
_Triple = tuple[float, float, float]
_Corners = tuple[np.uint32, np.uint32, np.uint32]
_Vertices = tuple[Floats, Floats, Floats, Floats]
"""A mesh's points, colours, gloss and texels."""


class Sights(NamedTuple):
    """What the pixels of a block see of a mesh, whatever its opacity. Each has a row for each triangle."""

    block: Window
    pixels: Ints
    """(n, 2): the pixel, counted in rows of `_BLOCK`, and the triangle. A pixel's rows come together."""
    seen: Floats
    """(n, 6): sRGB times the share of the pixel, that share, and the weights of the last two corners."""


def draw_solid(raster: Block, grid: Grid, mesh: Mesh, fragments: Fragments) -> None:
    """Draw `fragments` of a mesh over a raster whose channels are sRGB times cover, and then cover."""
    lay_sights(raster, mesh, sights_of(mesh, fragments, grid, raster.window))


def sights_of(mesh: Mesh, fragments: Fragments, grid: Grid, window: Window) -> Iterator[Sights]:
    """Block by block. Each is overwritten by the next, so copy those that are to be kept."""
    finish = np.ascontiguousarray(mesh.finish, f32)
    assert finish.shape[2] == 6
    area = grid.window_over(fragments.bounds).overlap(window) if len(fragments.spans) else None
    most = (_BLOCK * _SAMPLES) ** 2 + 1
    (pixels, found), seen = np.empty((2, most, 2), np.int32), np.empty((most, 6), f32)
    vertices = mesh.points, mesh.colours, mesh.gloss, mesh.texels
    for block in area.split(_BLOCK, _BLOCK) if area else ():
        near = fragments.touching(grid.reach_of(block))
        if len(near.spans):
            place = grid.left, grid.top, grid.scale * _SAMPLES, block.x * _SAMPLES, block.y * _SAMPLES
            shapes = place, near.spans, near.offsets, mesh.triangles
            count = _look((block.width, block.height), *shapes, mesh.points, pixels, found)
            _shade(*shapes, vertices, finish, _ENCODED, found, pixels[:count], seen)
            yield Sights(block, pixels[:count], seen[:count])


def lay_sights(raster: Block, mesh: Mesh, blocks: Iterable[Sights]) -> None:
    """The raster must hold all the blocks."""
    for block, pixels, seen in blocks:
        _lay(raster.values, *raster.corner_of(block), pixels, seen, mesh.triangles, mesh.opacity)


@kernel
def _lay(
    raster: Floats, left: int, top: int, pixels: Ints, seen: Floats, triangles: Ints, opacity: Floats
) -> None:
    total = quad(0, 0, 0, 0)
    for row in range(len(pixels)):
        (i, j, k), pixel = _corners(triangles, pixels[row, 1]), pixels[row, 0]
        cover = (
            opacity[i] + (opacity[j] - opacity[i]) * seen[row, 4] + (opacity[k] - opacity[i]) * seen[row, 5]
        )
        total = total + load(seen, 6 * row) * f32(cover)
        if row + 1 == len(pixels) or pixels[np.uintp(row + 1), 0] != pixel:
            y, x = np.uint32(pixel) // np.uint32(_BLOCK), np.uint32(pixel) % np.uint32(_BLOCK)
            at = 4 * ((np.int64(y) + top) * raster.shape[1] + np.int64(x) + left)
            store(raster, at, load(raster, at) * max(f32(1) - lane(total, 3), f32(0)) + total)
            total = quad(0, 0, 0, 0)


@kernel
def _look(
    size: tuple[int, int],
    place: _Place,
    spans: Longs,
    offsets: Doubles,
    triangles: Ints,
    points: Floats,
    pixels: Ints,
    found: Ints,
) -> int:
    """Find what each pixel sees, and return the number of rows.

    `pixels` gets the pixel and the owner, and `found` the sample to be shaded and how many it stands for.
    """
    left, top, scale, x0, y0 = place
    rows, columns = -(-size[1] // _CELL), -(-size[0] // _CELL)
    samples = np.empty((rows * _CELL_SAMPLES, columns * _CELL_SAMPLES), np.int64)
    used, count = np.zeros((rows, columns), np.bool_), np.uintp(0)
    for run in range(len(spans)):
        shift, first = (offsets[run, 0] - left, offsets[run, 1] - top, scale), spans[run, 1]
        for t in range(first, min(first + RUN, len(triangles))):
            i, j, k = _corners(triangles, t)
            a, b, c = _corner(points, i, shift), _corner(points, j, shift), _corner(points, k, shift)
            _fill(samples, used, run * RUN + t - first, x0, y0, a, b, c)
    for cell in range(used.size):
        cell_y, cell_x = cell // columns * _CELL, cell % columns * _CELL
        if used[cell // columns, cell % columns]:
            for y in range(cell_y, min(cell_y + _CELL, size[1])):
                for x in range(cell_x, min(cell_x + _CELL, size[0])):
                    count = _sighted(samples, y, x, pixels, found, count)
    return int(count)


@helper
def _sighted(samples: Longs, y: int, x: int, pixels: Ints, found: Ints, count: np.uintp) -> np.uintp:
    """Add a pixel's rows. Each is written whether it counts or not, since a branch would be a toss-up."""
    top, left, pixel = y * _SAMPLES, x * _SAMPLES, y * _BLOCK + x
    central, alike = _owner(samples, top + 1, left + 1), 0
    for sample in range(_ALL):
        alike += _owner(samples, top + sample // _SAMPLES, left + sample % _SAMPLES) == central
    # The central sample goes first, and stands for all that see its triangle.
    pixels[count, 0], pixels[count, 1], found[count, 0], found[count, 1] = pixel, central, _ALL // 2, alike
    count += np.uintp(central != _NO_OWNER)
    if alike < _ALL:
        known, last, shared = central, count, 0
        for sample in range(_ALL):
            owner = _owner(samples, top + sample // _SAMPLES, left + sample % _SAMPLES)
            other = (owner != _NO_OWNER) & (owner != central)
            new = other & (owner != known)  # Shading a triangle once for neighbouring samples is enough.
            pixels[count, 0], pixels[count, 1], found[count, 0] = pixel, owner, sample
            last, shared = count if new else last, 1 if new else shared + other
            found[last, 1] = shared
            known, count = known if owner == _NO_OWNER else owner, count + np.uintp(new)
    return count


@kernel
def _shade(
    place: _Place,
    spans: Longs,
    offsets: Doubles,
    triangles: Ints,
    vertices: _Vertices,
    finish: Floats,
    encoded: Floats,
    found: Ints,
    pixels: Ints,
    seen: Floats,
) -> None:
    """Fill in `Sights` from what `_look` left. A processor overlaps the turns of short loops."""
    left, top, scale, x0, y0 = place
    points, colours, gloss, texels = vertices
    step, block = 1 / scale, np.uint32(_BLOCK)
    for first in range(0, len(pixels), _STRETCH):
        rows = range(np.uintp(first), np.uintp(min(first + _STRETCH, len(pixels))))
        for row in rows:
            pixel, owner, sample = (
                np.uint32(pixels[row, 0]),
                np.uint32(pixels[row, 1]),
                np.uint32(found[row, 0]),
            )
            run = owner // np.uint32(RUN)
            pixels[row, 1] = triangle = spans[run, 1] + owner % np.uint32(RUN)
            across = x0 + np.int64(pixel % block) * _SAMPLES + np.int64(sample % np.uint32(_SAMPLES))
            down = y0 + np.int64(pixel // block) * _SAMPLES + np.int64(sample // np.uint32(_SAMPLES))
            x, y = (
                (across + 0.5) * step + (left - offsets[run, 0]),
                (down + 0.5) * step + (top - offsets[run, 1]),
            )
            seen[row, 4], seen[row, 5] = _weights(points, _corners(triangles, triangle), x, y)
        for row in rows:
            corners = _corners(triangles, pixels[row, 1])
            lit = _lit(colours, gloss, texels, finish, corners, seen[row, 4], seen[row, 5])
            store(seen, 6 * np.int64(row), lit)
        for row in rows:
            red, green, blue = (
                _seen(seen[row, 0], encoded),
                _seen(seen[row, 1], encoded),
                _seen(seen[row, 2], encoded),
            )
            store(seen, 6 * np.int64(row), quad(red, green, blue, 1) * (f32(found[row, 1]) * f32(1 / _ALL)))


@helper
def _owner(samples: Longs, row: int, column: int) -> int:
    return int(samples[np.uintp(row), np.uintp(column)] & _NO_OWNER)


@helper
def _corners(triangles: Ints, t: int) -> _Corners:
    at = np.uintp(t)
    return np.uint32(triangles[at, 0]), np.uint32(triangles[at, 1]), np.uint32(triangles[at, 2])


@helper
def _corner(points: Floats, i: np.uint32, shift: _Triple) -> _Triple:
    return (
        (points[i, 0] + shift[0]) * shift[2],
        (points[i, 1] + shift[1]) * shift[2],
        np.float64(points[i, 2]),
    )


@helper
def _first_past(place: float, origin: int, count: int) -> int:
    """Of `count` samples from `origin` on, the first whose centre is not before a place."""
    return min(max(int(np.ceil(place - 0.5)) - origin, 0), count)


@helper
def _fill(
    samples: Longs, used: Flags, owner: int, x0: int, y0: int, a: _Triple, b: _Triple, c: _Triple
) -> None:
    """Enter a triangle in the samples, of which the first is (x0, y0). Corners are x, y and depth."""
    if a[1] > b[1]:
        a, b = b, a
    if b[1] > c[1]:
        b, c = c, b
    if a[1] > b[1]:
        a, b = b, a
    height, width = samples.shape
    first, stop = _first_past(a[1], y0, height), _first_past(c[1], y0, height)
    low, high = _first_past(min(a[0], b[0], c[0]), x0, width), _first_past(max(a[0], b[0], c[0]), x0, width)
    area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])
    if first >= stop or low >= high or area == 0:
        return
    _use(samples, used, first, stop, low, high)
    across = ((b[2] - a[2]) * (c[1] - a[1]) - (c[2] - a[2]) * (b[1] - a[1])) / area
    down = ((c[2] - a[2]) * (b[0] - a[0]) - (b[2] - a[2]) * (c[0] - a[0])) / area
    # Triangles that share an edge work it out alike, so no crack opens between them.
    long, upper, lower = _slope(a, c), _slope(a, b), _slope(b, c)
    for row in range(first, stop):
        y = row + y0 + 0.5
        one = a[0] + long * (y - a[1])
        other = a[0] + upper * (y - a[1]) if y < b[1] else b[0] + lower * (y - b[1])
        base, line = a[2] + down * (y - a[1]), np.uintp(row)
        column, right = (
            max(_first_past(min(one, other), x0, high), low),
            _first_past(max(one, other), x0, high),
        )
        while column < right:
            bits = np.int64(f32(base + across * (column + x0 + 0.5 - a[0]) + 0.0).view(np.int32))
            ordered = bits ^ (bits >> 31 & 0x7FFFFFFF)  # Negative floats count backward.
            samples[line, np.uintp(column)] = min(samples[line, np.uintp(column)], ordered << 32 | owner)
            column += 1


@helper
def _slope(top: _Triple, bottom: _Triple) -> float:
    return (bottom[0] - top[0]) / (bottom[1] - top[1])


@helper
def _use(samples: Longs, used: Flags, top: int, bottom: int, left: int, right: int) -> None:
    """Clear the cells that hold these samples, unless they are in use."""
    for row in range(top // _CELL_SAMPLES, (bottom - 1) // _CELL_SAMPLES + 1):
        for column in range(left // _CELL_SAMPLES, (right - 1) // _CELL_SAMPLES + 1):
            if not used[row, column]:
                used[row, column] = True
                for y in range(row * _CELL_SAMPLES, (row + 1) * _CELL_SAMPLES):
                    for x in range(_CELL_SAMPLES):
                        samples[np.uintp(y), np.uintp(column * _CELL_SAMPLES + x)] = _EMPTY


@helper
def _weights(points: Floats, corners: _Corners, x: float, y: float) -> tuple[np.float32, np.float32]:
    """Of a triangle's last two corners, at a place on the canvas."""
    i, j, k = corners
    ax, ay = np.float64(points[i, 0]), np.float64(points[i, 1])
    bx, by, cx, cy = points[j, 0] - ax, points[j, 1] - ay, points[k, 0] - ax, points[k, 1] - ay
    share, x, y = 1 / (bx * cy - cx * by + 1e-300), x - ax, y - ay
    to_b = min(max((x * cy - cx * y) * share, 0.0), 1.0)
    return f32(to_b), f32(min(max((bx * y - x * by) * share, 0.0), 1 - to_b))


@helper
def _lit(
    colours: Floats,
    gloss: Floats,
    texels: Floats,
    finish: Floats,
    corners: _Corners,
    of_b: np.float32,
    of_c: np.float32,
) -> Quad:
    """The linear light of a place in a triangle, in the first three lanes."""
    (i, j, k), of_a = corners, f32(1) - of_b - of_c
    colour = _colour(colours, i) * of_a + _colour(colours, j) * of_b + _colour(colours, k) * of_c
    rest = (
        quad(texels[i, 0], texels[i, 1], gloss[i], 0) * of_a
        + quad(texels[j, 0], texels[j, 1], gloss[j], 0) * of_b
        + quad(texels[k, 0], texels[k, 1], gloss[k], 0) * of_c
    )
    u, v = lane(rest, 0), lane(rest, 1)
    shine = _texel(finish, u, v, 2) * lane(rest, 2)
    return colour * _texel(finish, u, v, 0) + quad(lane(shine, 1), lane(shine, 2), lane(shine, 3), 0)


@helper
def _colour(colours: Floats, i: np.uint32) -> Quad:
    return quad(colours[i, 0], colours[i, 1], colours[i, 2], 0)


@helper
def _texel(finish: Floats, u: np.float32, v: np.float32, channel: int) -> Quad:
    """Four of the six channels, from this one on."""
    rows, columns = finish.shape[0], finish.shape[1]
    column, row, across, down = int(np.floor(u)), int(np.floor(v)), u - np.floor(u), v - np.floor(v)
    top, bottom = (row & rows - 1) * columns, (row + 1 & rows - 1) * columns
    left, right = column & columns - 1, column + 1 & columns - 1
    upper, lower = load(finish, 6 * (top + left) + channel), load(finish, 6 * (bottom + left) + channel)
    upper = upper + (load(finish, 6 * (top + right) + channel) - upper) * across
    lower = lower + (load(finish, 6 * (bottom + right) + channel) - lower) * across
    return upper + (lower - upper) * down


@helper
def _seen(linear: np.float32, encoded: Floats) -> np.float32:
    return encoded[
        np.uint32(np.sqrt(min(linear, f32(1))) * f32(_TABLE) + f32(0.5)) if linear > 0 else np.uint32(0)
    ]
