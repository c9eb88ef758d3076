"""Ornament behind a shoal: a wash that deepens downward, crossed by shafts of light."""

import numpy as np

from ..marks import Field, Floats, Rect, Wash
from ..seeds import uniform
from .palette import Ground

_CELLS = 200


def water(frame: Rect, seed: str, ground: Ground, strength: float, colour: Floats) -> Wash:
    x, y = np.linspace(frame.left, frame.right, _CELLS), np.linspace(frame.top, frame.bottom, _CELLS)[:, None]
    source = complex(2 * uniform(seed, "bodies.source") - 1, frame.top - 0.7)
    away, waves = x + 1j * y - source, np.arange(1, 7)[:, None, None]
    phases = 2 * np.pi * uniform(seed, "bodies.shafts", waves)
    shafts = (np.sin(11 * waves**1.4 * np.angle(away) + phases) / waves).sum(axis=0)
    far = (np.abs(away) - np.abs(away).min()) / np.ptp(np.abs(away))
    light = np.exp(-3.2 * far) * (1 + 0.2 * shafts)
    density = 0.27 * light if ground == "night" else 0.22 * (1.3 - light) ** 2 * (0.1 + far**2)
    return Wash(Field(frame, (strength * density)[..., None].astype(np.float32)), colour[None])
