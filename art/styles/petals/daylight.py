"""One low window on translucent sheets: how much light each point of them gives back."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...draw import Reals
from ..shared.translucent import Pile
from .blades import unit
from .flower import Part

_HIGHLIGHT = 0.68
_SKY = ((0.8, -0.2, -0.55), (-0.45, 0.7, -0.55), (-0.3, -0.7, -0.65))
"""The directions from which the room's light is sampled."""


class Lit(NamedTuple):
    """For each point of some sheets."""

    light: Reals
    """From 0 to about 1."""
    facing: Reals
    """From 0 where it is seen edge on to 1."""


def daylight(parts: list[Part], window: Reals, seen: Pile) -> Iterator[Lit]:
    groups = [part.points for part in parts]
    suns = _reaching(groups, window, 0.45, 260)
    sky = [_reaching(groups, np.array(toward), 0.5, 150) for toward in _SKY]
    for number, (part, sun, *room) in enumerate(zip(parts, suns, *sky, strict=True)):
        points, pose = part.points, part.pose
        normals = unit(np.cross(*np.gradient(points, axis=(1, 2))))
        facing, lit = np.abs(normals[..., 2]), normals @ window.astype(np.float32) * -np.sign(normals[..., 2])
        if part.kind in ("stem", "sepal", "capsule"):  # They would be lost in the flower's shadow.
            sun = 0.65 + 0.35 * sun
        elif pose.tilt < 0:  # Light comes through a flower that is turned away.
            sun = 0.35 + 0.65 * sun
        light = sun * (0.12 + 0.95 * lit.clip(0) + 0.5 * (-lit).clip(0)) + 0.075 * sum(room)
        if part.kind != "stem":  # The light falls off across each head.
            light *= 1 + 0.5 * np.tanh(1.5 * (points - pose.centre) @ window / (pose.size + 0.1) - 0.2)
        if part.kind == "petal":
            out = np.linalg.norm(points - points[:, :, 0].mean(axis=(0, 1)), axis=3) / pose.size
            light *= 1 - 0.8 * (pose.tilt > 0) * np.exp(-((out / 0.36) ** 2))
            # Dense or open, each flower is exposed for the brightest of what shows.
            shown = seen.passed(points, number, 0.05) * facing * out + 1e-9
            light *= _HIGHLIGHT / np.average(light**3 + 1e-3, weights=shown) ** (1 / 3)
        yield Lit(light, facing)


def _reaching(groups: list[Reals], toward: Reals, passed: float, cells: int) -> list[Reals]:
    """The share of the light from a direction that arrives, if each sheet lets this share pass."""
    across = unit(np.cross(toward, (0.1, 0.2, 1)))
    axes = np.array([across, np.cross(unit(toward), across), -unit(toward)], np.float32).T
    seen = [group @ (0.6 * axes) for group in groups]  # Shrunk, so that all lies within the pile's reach.
    pile = Pile(seen, cells / 0.6, 0.03)
    return [pile.passed(group, number, passed) for number, group in enumerate(seen)]
