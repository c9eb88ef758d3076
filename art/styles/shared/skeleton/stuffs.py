"""What the skeleton's parts are made of, and so their colours."""

from typing import Literal

import numpy as np

from ....draw import Floats, Mesh, SeededRandom, from_oklab, strokes
from .glass import Surface

f32 = np.float32
Stuff = Literal["glass", "membrane", "nucleus", "yolk"]
_TONES = 256
_STIPPLES = 2400
"""To the canvas unit."""


def ramps_of(heart: Floats, rim: Floats, ground: Floats) -> dict[Stuff, Floats]:
    """For each stuff, its colours from shadow to light. The arguments are in OKLab."""
    if ground[0] < 0.55:
        glass = _ramp(heart, lightness=[0.2, 0.42, 0.66, 0.87, 0.99], chroma=[0.4, 0.8, 0.7, 0.35, 0.05])
        membrane = _ramp(rim, lightness=[0.16, 0.36], chroma=[0.4, 0.85])
        nucleus = _ramp(rim, lightness=[0.2, 0.38, 0.58, 0.76, 0.94], chroma=[0.5, 0.9, 1.1, 1.1, 0.5])
    else:
        glass = _ramp(heart, lightness=[0.16, 0.22, 0.3, 0.44, 0.72], chroma=[0.3, 0.5, 0.7, 0.95, 0.7])
        membrane = _ramp(heart, lightness=[0.8, 0.96, 0.99], chroma=[0.6, 0.12, 0])
        nucleus = _ramp(heart, lightness=[0.22, 0.42, 0.62, 0.82, 0.97], chroma=[0.6, 1, 1, 0.7, 0.2])
    return {"glass": glass, "membrane": membrane, "nucleus": nucleus, "yolk": nucleus[: _TONES // 3]}


def stipple(seed: str) -> Floats:
    """A finish like a lithographer's crayon."""
    shades = 1.1 - 0.5 * SeededRandom(seed, "skeleton").many("stipple", 256**2) ** 3
    return (shades.reshape(256, 256, 1) * (1, 1, 1, 0, 0, 0)).astype(f32)


def mesh_of(surface: Surface, scale: float, ramp: Floats, finish: Floats) -> Mesh:
    shape, count = surface.places.shape, surface.places.size
    index = np.arange(count, dtype=np.int32).reshape(shape)
    a, b, c, d = index[:, :-1, :-1], index[:, :-1, 1:], index[:, 1:, 1:], index[:, 1:, :-1]
    height, tone, opacity = (np.broadcast_to(one, shape).ravel().astype(f32) for one in surface[1:4])
    places, lines = scale * surface.places.ravel(), scale * surface.lines
    points = np.column_stack([places.real, places.imag, -height]).astype(f32)
    sketch = strokes(lines, 0.0012, 1, ramp, len(ramp) // 2)
    return Mesh(
        points,
        np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3),
        ramp[(tone.clip(0, 1) * (len(ramp) - 1)).astype(int)],
        opacity,
        np.zeros(count, f32),
        points[:, :2] * f32(_STIPPLES),
        finish,
        sketch,
    )


def _ramp(ink: Floats, lightness: list[float], chroma: list[float]) -> Floats:
    hue = ink[1:] * min(1.2, 0.14 / (np.hypot(*ink[1:]) + 1e-9))
    stops, at = np.linspace(0, 1, len(lightness)), np.linspace(0, 1, _TONES)
    lab = np.column_stack([np.interp(at, stops, lightness), np.interp(at, stops, chroma)[:, None] * hue])
    return from_oklab(lab + at[:, None] ** 2 * (0, 0.001, 0.012)).astype(f32)  # Lights are warm.
