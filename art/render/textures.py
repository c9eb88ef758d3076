"""Paper textures. Each is a few repeating sheets of relief or shade, whose periods never line up."""

import functools
import math
from collections.abc import Callable
from typing import NamedTuple

import cairo
import numpy as np

from ..arrays import Doubles, Floats
from ..jit import kernel
from ..marks import Grain
from ..seeds import uniform
from .compositor import averaged
from .grid import Grid, Window
from .line_stamp import unit

_SIDE = 512
"""Texels each way in a pattern: a power of two."""


def _noise(name: str, shortest: float, longest: float, stretch: float = 1) -> Doubles:
    """Smooth noise that repeats, of unit spread, with wavelengths between two numbers of texels."""
    down, across = np.fft.fftfreq(_SIDE)[:, None], np.fft.rfftfreq(_SIDE)
    pitch = np.hypot(down, across * stretch) + 1e-9
    power = np.exp(-((pitch * shortest) ** 2) - (pitch * longest) ** -2.0) / pitch
    turns = uniform("paper", name, np.arange(_SIDE)[:, None], np.arange(len(across)))
    return _unit(np.fft.irfft2(power * np.exp(2j * np.pi * turns)))


def _unit(values: Doubles) -> Doubles:
    return (values - values.mean()) / values.std()


def _lit(height: Doubles) -> Doubles:
    """Under a low light from the top left."""
    return _unit(np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1)))


def _bumps() -> Doubles:
    """Rounded hills with creases between them, as a felt leaves."""
    return _lit(np.tanh(0.7 * _noise("bumps", 11, 26)) + 0.35 * np.hypot(_noise("creases", 14, 30), 0.3))


def _ribs() -> Doubles:
    rows = np.arange(_SIDE)[:, None] + 0.45 * _noise("ribs", 40, 160, 3)
    return _unit(np.sin(rows * math.tau / 8) * (1 + 0.45 * _noise("ribs.depth", 10, 80, 4)))


def _chain() -> Doubles:
    """One upright line, with the shadow of thicker pulp beside it."""
    apart = np.arange(_SIDE) - _SIDE / 2 + 0.5 * _noise("chain", 60, 300)
    line = np.exp(-((apart / 4) ** 2)) - 0.3 * np.exp(-((apart / 30) ** 2))
    return _unit(line * (1 + 0.3 * _noise("chain.depth", 8, 60)))


def _weave() -> Doubles:
    """Threads that go over and under, and thicken here and there."""
    rows, columns = np.indices((_SIDE, _SIDE)) * (math.pi / 8)
    rows, columns = rows + 0.2 * _noise("weft", 40, 200), columns + 0.2 * _noise("warp", 40, 200)
    weft = np.abs(np.sin(rows)) ** 0.7 * (1 + 0.6 * np.sign(np.sin(rows)) * np.sin(columns))
    warp = np.abs(np.sin(columns)) ** 0.7 * (1 - 0.6 * np.sign(np.sin(columns)) * np.sin(rows))
    height = _unit(np.maximum(weft, warp))
    return _unit(_lit(height) + 0.7 * height)


def _fibres(count: int, length: float) -> Doubles:
    surface = cairo.ImageSurface(cairo.FORMAT_A8, _SIDE, _SIDE)
    context = cairo.Context(surface)
    chances = uniform("paper", f"fibres.{count}", np.arange(count)[:, None], np.arange(8))
    for x, y, turn, long, first, second, width, shade in chances.tolist():
        reach = length * (0.3 + long**2)
        context.set_line_width(0.7 + 0.9 * width**4)
        context.set_source_rgba(0, 0, 0, 0.12 + 0.5 * shade**3)
        for dx, dy in np.ndindex(3, 3):
            context.save()
            context.translate((x + dx - 1) * _SIDE, (y + dy - 1) * _SIDE)
            context.rotate(turn * math.tau)
            context.move_to(0, 0)
            context.curve_to(
                reach / 3, reach * (first - 0.5), reach * 2 / 3, reach * (second - 0.5), reach, 0
            )
            context.restore()
        context.stroke()
    surface.flush()
    return _unit(np.frombuffer(surface.get_data(), np.uint8).reshape(_SIDE, _SIDE).astype(float))


_PATTERNS: dict[str, Callable[[], Doubles]] = {
    "bumps": _bumps,
    "ribs": _ribs,
    "chain": _chain,
    "weave": _weave,
    "cloud": lambda: _noise("cloud", 8, 90),
    "slubs": lambda: _noise("slubs", 3, 12, 22),
    "felt": lambda: _fibres(2500, 36),
    "strands": lambda: _fibres(60, 130),
}


class _Ply(NamedTuple):
    pattern: str
    period: float
    """In canvas units."""
    depth: float
    """The spread that it gives to white, in sRGB from 0 to 1."""
    turn: float = 0
    """In radians."""


_PULP = (_Ply("felt", 0.043, 0.007, 0.4), _Ply("cloud", 0.83, 0.003, 1.1))
_TEXTURES = {
    "rag": (_Ply("bumps", 0.171, 0.013, 0.2), _Ply("bumps", 0.101, 0.011, -0.25), *_PULP),
    "wove": (_Ply("bumps", 0.067, 0.008, 0.3), _Ply("cloud", 0.23, 0.004, 2.3), *_PULP),
    "laid": (
        _Ply("ribs", 0.27, 0.012),
        _Ply("chain", 0.087, 0.004),
        _Ply("bumps", 0.071, 0.006, 0.3),
        *_PULP,
    ),
    "washi": (
        _Ply("strands", 0.19, 0.005, 0.5),
        _Ply("strands", 0.31, 0.004, 2.1),
        _Ply("strands", 0.23, -0.004, 4.2),
        _Ply("felt", 0.11, 0.007, 1.7),
        _Ply("cloud", 0.47, 0.006, 2.6),
        *_PULP,
    ),
    "linen": (
        _Ply("weave", 0.131, 0.022),
        _Ply("slubs", 0.37, 0.008),
        _Ply("slubs", 0.41, 0.008, math.pi / 2),
        *_PULP,
    ),
}


@functools.cache
def _pattern(name: str, side: int) -> Floats:
    if side < _SIDE:
        return np.ascontiguousarray(averaged(_pattern(name, _SIDE)[..., None], _SIDE // side)[..., 0])
    return _PATTERNS[name]().astype(np.float32)


def add_grain(picture: Floats, grain: Grain, grid: Grid, window: Window) -> None:
    """Lighten and darken the sRGB picture of a window, in place."""
    shades = np.zeros((window.height, window.width), np.float32)
    for number, ply in enumerate(_TEXTURES[grain.texture]):
        pixels = ply.period * grain.size * grid.scale
        # Texels smaller than a pixel are averaged first, so a small picture is a large one reduced.
        side = min(2 ** max(round(math.log2(pixels)), 0), _SIDE)
        step = side / pixels * np.exp(1j * ply.turn)
        shift = side * uniform(str(grain.seed), "ply", number, np.arange(2)) @ (1, 1j)
        origin = shift + step * (complex(grid.left, grid.top) * grid.scale + 0.5 + 0.5j) - (0.5 + 0.5j)
        pattern = _pattern(ply.pattern, side)
        _add(shades, window.x, window.y, pattern, complex(origin), complex(step), ply.depth * grain.strength)
    _shade(picture.reshape(-1), shades.reshape(-1))


@kernel
def _add(
    shades: Floats, x0: int, y0: int, pattern: Floats, origin: complex, step: complex, depth: float
) -> None:
    """Texels are counted in fixed point, which steps exactly wherever a window begins."""
    last, one = len(pattern) - 1, 2.0**32
    step_u, step_v = int(step.real * one), int(step.imag * one)
    for y in range(shades.shape[0]):
        start = origin + step * 1j * (y + y0)
        u, v = (
            int(start.real % len(pattern) * one) + step_u * x0,
            int(start.imag % len(pattern) * one) + step_v * x0,
        )
        for x in range(shades.shape[1]):
            across, down = (
                np.float32(np.uint32(u)) / np.float32(one),
                np.float32(np.uint32(v)) / np.float32(one),
            )
            left, right = np.uintp(u >> 32 & last), np.uintp((u >> 32) + 1 & last)
            top, bottom = np.uintp(v >> 32 & last), np.uintp((v >> 32) + 1 & last)
            upper = pattern[top, left] + (pattern[top, right] - pattern[top, left]) * across
            lower = pattern[bottom, left] + (pattern[bottom, right] - pattern[bottom, left]) * across
            shades[y, x] += np.float32(depth) * (upper + (lower - upper) * down)
            u, v = u + step_u, v + step_v


@kernel
def _shade(colours: Floats, shades: Floats) -> None:
    """A dark paper still catches the light, so its grain does not fade in step with its colour."""
    half = np.float32(0.5)
    for pixel in range(len(shades)):
        for channel in range(3):
            level = colours[3 * pixel + channel]
            colours[3 * pixel + channel] = unit(level + shades[pixel] * (half + half * level))
