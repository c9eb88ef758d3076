"""What lies round the creatures: their tracks, the rings of their births, and the food."""

import numpy as np

from ...draw import Dots, Doubles, Floats, PathBuilder, Paths, Scene, eased, from_oklab, points_of
from .bodies import EAT, Inks
from .herd import Herd

_ROUND = np.exp(2j * np.pi * np.arange(33) / 32)
_RIPPLING = 50
"""The steps for which the rings of a birth spread."""
_DRIFT, _MOST_MORSELS = 32, 30_000
"""The frames for which a morsel's drift is drawn, and the most places in the larder that are drawn."""
_LEAP = 0.04
"""A morsel that moves further in a frame is another, which has taken its place in the larder."""
_LINE = 3


def _colours(inks: Inks) -> Floats:
    return from_oklab(np.vstack([inks.kinds, inks.line])).astype(np.float32)


def tracks(herd: Herd, trail: float, length: Doubles, inks: Inks, strength: float) -> Paths:
    """Each track has the ink of its creature's commonest arm. Rings spread round the newborn."""
    pen = PathBuilder()
    if trail:
        earliest = np.minimum(np.maximum(herd.first, herd.now - trail), herd.moment)
        times = np.clip(herd.frames, earliest[:, None], herd.moment[:, None])
        recent = np.maximum(1 - (herd.now - times) / trail, 0)
        kind = herd.arm_counts.argmax(axis=1)
        opacity = (0.7 * recent + 2 * recent**6) * eased(herd.moment - earliest)[:, None]
        opacity *= herd.presence(herd.now)[:, None]
        width = 0.00022 + 0.007 * length[:, None] * recent**6
        pen.add(herd.places(times), width, strength * opacity, kind[:, None])
    since = (herd.now - herd.born) * herd.every / _RIPPLING
    new = herd.has_parents & (since > 0) & (since < 1) & (herd.presence(herd.now) > 0)
    centres, since = herd.places(herd.moment[:, None])[new], since[new, None]
    for radius in (0.036, 0.03):
        pen.add(centres + radius * np.sqrt(since) * _ROUND, 0.0005, 3 * strength * (1 - since) ** 1.5, _LINE)
    return pen.paths(_colours(inks))


def food(scene: Scene, now: float, radius: float, inks: Inks) -> tuple[Paths, Dots]:
    """A dot for each morsel, at the head of the way that it has drifted."""
    larder, before = scene.source.columns["field.morsels"], int(now)
    part = now - before
    frames = np.arange(before - _DRIFT, before + 2).clip(0, len(larder) - 1)
    past = larder[frames, :: larder.shape[1] // _MOST_MORSELS + 1]
    there = past[..., 0] >= 0
    places = scene.camera.project(np.maximum(past, 0).reshape(-1, 2))[:, :2] @ np.array([1, 1j])
    places = places.reshape(there.shape)
    same = there[1:] & there[:-1] & (np.abs(np.diff(places, axis=0)) < _LEAP)
    # Between two frames, those that are eaten shrink where they were, and those that fall grow.
    first = _DRIFT - np.logical_and.accumulate(same[-2::-1], axis=0).sum(axis=0)
    held = np.take_along_axis(places, np.maximum(np.arange(_DRIFT + 1)[:, None], first), axis=0)
    lines = np.vstack([held, held[-1] + (places[-1] - held[-1]) * part * same[-1]]).T[there[-2]]
    size = np.where(same[-1], 1, 1 - part)[there[-2]]
    fallen = places[-1, there[-1] & ~same[-1]]
    recent = np.clip((np.arange(_DRIFT + 2) - part) / _DRIFT, 0, 1)
    pen, moved = PathBuilder(), np.abs(lines[:, -1] - lines[:, 0]) > radius
    pen.add(lines[moved], 0.3 * radius * recent, 0.75 * scene.exposure * size[moved, None] * recent, _LINE)
    radii = (radius * np.r_[size, np.full(len(fallen), part)]).astype(np.float32)
    centres, shade = points_of(np.r_[lines[:, -1], fallen]), np.full(len(radii), EAT, np.int32)
    return pen.paths(_colours(inks)), Dots(centres, radii, np.ones_like(radii), shade, _colours(inks))
