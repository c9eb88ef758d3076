"""Ornament behind a shoal: a wash that deepens downward, shafts of light, and drifting snow."""

import numpy as np

from ...marks import Dots, Field, Floats, Wash
from ...seeds import uniform
from ..palette import Ground

f32 = np.float32
_FLAKES = 2600


def water(
    glow: Field, seed: str, ground: Ground, strength: float, sea: Floats, lead: Floats
) -> tuple[Wash, Dots]:
    """`glow` is the bodies' light, near them and far from them. On paper it thins the wash."""
    area, (rows, columns, _) = glow.rect, glow.values.shape
    near, far = np.moveaxis(glow.values, -1, 0)
    x, y = np.linspace(area.left, area.right, columns), np.linspace(area.top, area.bottom, rows)[:, None]
    source = complex(1.6 * uniform(seed, "bodies.source") - 0.8, area.top - 0.55)
    away, waves = x + 1j * y - source, np.arange(1, 7)[:, None, None]
    phases = 2 * np.pi * uniform(seed, "bodies.shafts", waves)
    shafts = (np.sin(11 * waves**1.4 * np.angle(away) + phases) / waves).sum(axis=0)
    depth = (np.abs(away) - np.abs(away).min()) / np.ptp(np.abs(away))
    light = np.exp(-3 * depth) * (1 + 0.17 * shafts)
    if ground == "night":
        density = [(0.42 * light + 0.14 * far) * np.exp(-1.5 * near), 0.2 * near + 0.06 * far]
    else:
        density = [
            (0.03 + 0.6 * depth**1.7) * (1.2 - light).clip(0) * np.exp(-2.2 * far - 2 * near),
            0.1 * near,
        ]
    colours = np.array([sea, lead])
    wash = Wash(Field(area, (strength * np.stack(density, axis=-1)).astype(f32)), colours)

    across, down, size, chance = uniform(seed, "bodies.snow", np.arange(_FLAKES), np.arange(4)[:, None])
    lit = (far + 0.25 * light)[(down * rows).astype(int), (across * columns).astype(int)]
    radius = 0.0004 + 0.0009 * size**3 + 0.004 * size**60
    opacity = strength * (0.5 + 6 * lit) * chance**2 * np.minimum(0.0011 / radius, 1) ** 1.3
    centres = np.c_[area.left + across * area.width, area.top + down * area.height]
    return wash, Dots(
        centres.astype(f32), radius.astype(f32), opacity.astype(f32), (lit > 0.2).astype(np.int32), colours
    )
