"""The engraved lines of a sea chart: hachures, soundings, rhumbs and the graduated border."""

from collections.abc import Sequence

import numpy as np

from ...draw import Floats, Font, Isolines, Places, Rect, SeededRandom, points_of
from ..shared.colonies.density_grid import DensityGrid

f32 = np.float32
_HACHURE_POINTS = 4
_LONGEST_HACHURE = 0.009
_FIGURES, _BETWEEN_SOUNDINGS = 0.0095, 0.034
"""The size of their type, and their usual distance, in canvas units."""


def lines_through(places: Sequence[Places] | Places) -> Isolines:
    """A line through each row of places, which are x + iy."""
    every = np.concatenate([np.zeros(0, complex), *places])
    starts = np.cumsum([0, *map(len, places)])
    return Isolines(points_of(every).astype(f32), starts, np.zeros(len(every), np.int32))


def hachures(grid: DensityGrid, tiers: Floats, within: Floats, apart: float) -> Isolines:
    """Strokes that stand evenly along each contour of `tiers`, and run straight downhill to the next.

    A point's level is its place in its stroke.
    """
    contours = grid.isolines(tiers, within)
    steps = np.hypot(*np.diff(contours.points, axis=0, prepend=contours.points[:1]).T)
    steps[contours.starts[:-1]] = 0
    passed = np.cumsum(steps, dtype=float) / apart
    after = np.flatnonzero(np.diff(np.floor(passed), prepend=0))
    back = (passed[after] % 1 * apart / steps[after])[:, None].astype(f32)
    stroke = [contours.points[after] * (1 - back) + contours.points[after - 1] * back]
    slopes = np.dstack(grid.slopes(tiers)[::-1])
    first, going = grid.at_points(slopes, stroke[0]), np.ones((len(after), 1), bool)
    first /= np.hypot(*first.T)[:, None] + f32(1e-6)
    for _ in range(_HACHURE_POINTS - 1):
        rise = grid.at_points(slopes, stroke[-1])
        steepness = np.hypot(*rise.T)[:, None] + f32(1e-6)
        length = np.minimum(f32(0.92) / steepness, f32(_LONGEST_HACHURE)) / f32(_HACHURE_POINTS - 1)
        going &= (rise * first).sum(axis=1, keepdims=True) > 0.8 * steepness  # It stops on the valley floor.
        stroke.append(stroke[-1] - rise / steepness * length * np.where(going, f32(1), f32(0.02)))
    points = np.stack(stroke, axis=1).reshape(-1, 2)
    along = np.arange(len(points), dtype=np.int32) % _HACHURE_POINTS
    return Isolines(points, np.arange(0, len(points) + 1, _HACHURE_POINTS), along)


def soundings(grid: DensityGrid, fathoms: Floats, room: Floats, random: SeededRandom) -> Isolines:
    """The outlines of figures that give the depth, where there is `room`. They thin out in deep water."""
    rect = grid.rect
    x, y = np.meshgrid(*(np.arange(low, high, _BETWEEN_SOUNDINGS) for low, high in (rect[::2], rect[1::2])))
    x[::2] += _BETWEEN_SOUNDINGS / 2
    jolts = random.many("soundings", 2 * x.size, -0.3, 0.3).reshape(-1, 2) * _BETWEEN_SOUNDINGS
    places = (np.stack([x.ravel(), y.ravel()], axis=1) + jolts).astype(f32)
    depths = grid.at_points(fathoms, places)
    kept = (grid.at_points(room, places) > _FIGURES) & (random.many("sounded", x.size) * depths < 22)
    font = Font("LightIt", _FIGURES, np.zeros(3))
    digits = {digit: [line @ (1, 1j) for line in font.set(digit, 0, 0).polylines()] for digit in "0123456789"}
    return lines_through(
        [
            outline + place + _FIGURES * (0.46 * column - 0.46 + 0.3j)
            for place, depth in zip(places[kept] @ (1, 1j), depths[kept], strict=True)
            for column, digit in enumerate(str(int(depth) + 1))
            for outline in digits[digit]
        ]
    )


def rhumbs(hub: complex, count: int, reach: float) -> Isolines:
    """Lines on `count` bearings from the hub, with points close enough to be cut at a coast."""
    bearings = np.exp(2j * np.pi * np.arange(count) / max(count, 1))
    return lines_through(hub + bearings[:, None] * np.arange(0.004, reach, 0.002))


def rose(hub: complex, radius: float) -> Isolines:
    """A ring of degrees round a star, each of whose points is hatched on one side."""
    circles = np.array([[1], [0.985], [0.86]]) * np.exp(2j * np.pi * np.linspace(0, 1, 97))
    ticks = [np.exp(2j * np.pi * n / 128) * np.array([0.985, 0.93 if n % 4 else 0.86]) for n in range(128)]
    star = []
    for point in range(8):
        way, tip = -1j * np.exp(0.25j * np.pi * point), 1.3 if point == 0 else 0.55 if point % 2 else 0.84
        notch = 0.17 * np.exp(0.125j * np.pi)
        star += [way * np.array([tip, foot]) for foot in (*notch * np.linspace(0, 1, 9), notch.conjugate())]
        star.append(way * np.array([0, notch]))
    return lines_through([hub + radius * line for line in (*circles, *ticks, *star)])


def rules(rect: Rect) -> Isolines:
    corners = [complex(rect[x], rect[y]) for x, y in ((0, 1), (2, 1), (2, 3), (0, 3))]
    return lines_through(np.stack([corners, np.roll(corners, 1)], axis=1))


def minutes(rect: Rect, length: float) -> Isolines:
    """Every other stretch of about this length along each side."""
    bars = []
    for start, end in rules(rect).points.reshape(4, 2, 2) @ (1, 1j):
        bars += [*np.linspace(start, end, 2 * round(abs(end - start) / length / 2) + 2)[1:-1].reshape(-1, 2)]
    return lines_through(bars)


def graticule(rect: Rect, apart: float, random: SeededRandom) -> Isolines:
    """Meridians and parallels, on a conic projection."""
    pole = random("meridian", -0.8, 0.8) - 1j * random("pole", 3.5, 7)
    reach = rect.width + rect.height
    ruled, fine = np.arange(-reach, reach, apart)[:, None], np.arange(-reach, reach, 0.003)
    nets = ((ruled, fine), (fine, ruled))
    return lines_through(
        [
            line
            for east, south in nets
            for line in pole - pole * (1 + south / abs(pole)) * np.exp(1j * east / abs(pole))
        ]
    )
