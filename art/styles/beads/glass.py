"""Glass beads as a mesh, and how they take the light."""

import functools

import numpy as np

from ...draw import Floats, Mesh, Reals, paths_through

f32 = np.float32
_SPOKES, _TEXELS = 28, 512


def glass_beads(centres: Floats, radii: Reals, colours: Reals, opacity: Floats) -> Mesh:
    """Cones, so that where two overlap each keeps its own side."""
    count, around, rim = len(centres), np.arange(_SPOKES), np.arange(_SPOKES + 1) > 0
    turns = around * 2 * np.pi / _SPOKES
    fan = np.r_[np.zeros((1, 2)), np.c_[np.cos(turns), np.sin(turns)]]
    points = np.empty((count, len(fan), 3), f32)
    points[..., :2], points[..., 2] = centres[:, None] + radii[:, None, None] * fan, rim
    triangles = np.c_[0 * around, 1 + around, 1 + (around + 1) % _SPOKES]
    ones, owners = np.ones(count * len(fan), f32), np.arange(count, dtype=np.int32).repeat(len(fan))
    outlines = points[:, np.r_[1 + around, 1], :2].reshape(-1, 2)
    return Mesh(
        points.reshape(-1, 3),
        (triangles + len(fan) * np.arange(count)[:, None, None]).reshape(-1, 3).astype(np.int32),
        colours.astype(f32)[owners],
        opacity[owners],
        ones,
        np.tile(_TEXELS * (0.5 + 0.49 * fan) - 0.5, (count, 1)).astype(f32),
        _lustre(),
        paths_through(outlines, np.arange(count + 1) * len(fan), 0.002, opacity[owners], colours, owners),
    )


@functools.cache
def _lustre() -> Floats:
    """A ball, lit by a window at the upper left."""
    y, x = (np.mgrid[:_TEXELS, :_TEXELS] + 0.5 - _TEXELS / 2) / (0.49 * _TEXELS)
    z = np.sqrt((1 - x * x - y * y).clip(0))
    day = (-0.42 * x - 0.55 * y + 0.72 * z).clip(0)
    bounce = np.exp(-(((z - 0.55) / 0.2) ** 2)) * (0.55 * x + 0.85 * y).clip(0) ** 2
    body = (0.3 + 0.9 * day + 1.1 * bounce) * (0.35 + 0.65 * (z / 0.45).clip(0, 1))
    from_window = np.hypot(x + 0.3, y + 0.38)
    glint = 0.75 * np.exp(-((from_window / 0.17) ** 4)) + 0.05 * np.exp(-((from_window / 0.45) ** 2))
    return np.dstack([body] * 3 + [glint] * 3).astype(f32)
