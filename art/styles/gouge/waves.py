"""Waves, drawn as a woodcutter would: crest before crest. They are ornament, and move no individual."""

from typing import NamedTuple

import numpy as np

from ...draw import Floats, Places, Reals, SeededRandom, eased, helper, kernel
from .boats import BoatCourse

_SAMPLES = 900
"""Along a crest."""
_TALLEST, _LONG = 3, 4.2
"""In rows: the most that a crest rises, and the distance between its peaks."""
_SPREAD = 0.5
"""How fast a bow wave spreads, as a share of the boat's speed."""


class Swell(NamedTuple):
    depth: Reals
    """How far below its crest each place lies, in rows. Cuts follow its level lines."""
    light: Reals
    """From -1 in a trough to about 1 on a crest."""
    surf: Reals
    """From 0 to 1, where crests break."""
    row: Reals


class BowWave(NamedTuple):
    levels: Reals
    """Whole on each of its feathers, which slant outward and die one behind another."""
    size: Reals
    slick: Reals
    """From 0 outside its wedge to 1 within."""


def swell(at: Places, free: Reals, wind: float, step: float, random: SeededRandom) -> Swell:
    """Waves at places counted in rows. They lie flat where `free` is 0, and break in a `wind` of 1."""
    first, left = int(np.floor(at.imag.min())), at.real.min() - _TALLEST
    rows = np.arange(first, int(at.imag.max()) + _TALLEST + 2)
    along, stride = np.linspace(left, at.real.max() + _TALLEST, _SAMPLES, retstep=True)
    run, lee = along / _LONG, random.sign("wind")
    turns = (
        run + 0.5 * rows[:, None] + 0.55 * random.noise("phase", 0.6 * run, 0.8 * rows) - 0.012 * lee * step
    )
    peaks = 1.06 - np.sqrt(np.sin(np.pi * turns) ** 2 + 0.12 * (1.05 - wind))
    size = eased(
        0.55
        + 0.45 * random.noise("size", 0.8 * run, rows)
        + 0.4 * random.noise("gust", 0.3 * run, 0.2 * rows)
    )
    drift = 0.35 * (1 + random.noise("drift", 0.5 * run, 0.5 * rows))
    rises = ((0.6 + 1.6 * wind) * size * peaks + drift).clip(0, _TALLEST - 0.01)
    lean = lee * (0.1 + 0.2 * wind) / stride
    row, depth, rise, tall = _foremost((at.real - left) / stride, at.imag - first, free, rises, size, lean)
    light = (0.9 + 1.3 * (tall * free + 0.7 * (1 - free))) * np.exp(-depth / 0.6) - 0.95
    surf = eased((rise - 1.05) / 0.6) * eased(1.3 - depth / 0.45)
    return Swell(depth - 0.2 * rise * np.tanh(depth / 2), light, surf, row)


@helper
def _along(table: Reals, row: int, column: float) -> float:
    column = min(max(column, 0.0), _SAMPLES - 1.001)
    left = int(column)
    return float(table[row, left] + (table[row, left + 1] - table[row, left]) * (column - left))


@kernel
def _foremost(columns: Reals, downs: Reals, free: Reals, rises: Reals, sizes: Reals, lean: float) -> Floats:
    """The nearest wave that hides each place: its row, the depth below its crest, and its rise and size."""
    found = np.empty((4, *downs.shape), np.float32)
    for y in range(downs.shape[0]):
        for x in range(downs.shape[1]):
            down = downs[y, x]
            for row in range(int(down) + _TALLEST, int(down) - 1, -1):
                above = max(row - down, 0.0)
                column = columns[y, x] - lean * above * above  # The wind bends a crest over.
                rise = _along(rises, row, column) * free[y, x]
                if down >= row - rise:
                    found[0, y, x], found[1, y, x] = row, down - row + rise
                    found[2, y, x], found[3, y, x] = rise, _along(sizes, row, column)
                    break
    return found


def bow_wave(at: Places, boat: BoatCourse) -> BowWave:
    course = boat.course[::-2] + boat.length * boat.heading
    inside, age = _rings(np.ascontiguousarray(at.real), np.ascontiguousarray(at.imag), course)
    across = inside / (0.006 + 0.04 * np.sqrt(age))
    size = np.exp(-((across - 0.5) ** 2) / 0.8 - age / 0.19)
    return BowWave(np.where(size > 0.1, 3.8 * across + 30 * np.sqrt(age), np.nan), size, eased(across))


@kernel
def _rings(xs: Reals, ys: Reals, course: Places) -> Floats:
    """How far past each place the foremost ring has spread, and how far back along the course it began."""
    found, gone = np.zeros((2, *xs.shape), np.float32), 0.0
    found[0] = -9
    for leg in range(len(course) - 1):
        length = abs(course[leg + 1] - course[leg]) + 1e-12
        way = (course[leg + 1] - course[leg]) / length
        left, top = course[leg].real, course[leg].imag
        for y in range(xs.shape[0]):
            for x in range(xs.shape[1]):
                dx, dy = xs[y, x] - left, ys[y, x] - top
                along, aside = dx * way.real + dy * way.imag, abs(dy * way.real - dx * way.imag)
                source = np.fmin(np.fmax(along + aside * (_SPREAD / np.sqrt(1 - _SPREAD**2)), 0.0), length)
                past = _SPREAD * (gone + source) - np.sqrt((along - source) ** 2 + aside * aside)
                farthest, began = found[0, y, x], found[1, y, x]
                found[0, y, x] = np.float32(past) if past > farthest else farthest
                found[1, y, x] = np.float32(gone + source) if past > farthest else began
        gone += length
    return found
