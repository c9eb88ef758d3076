"""Staging: how many flowers there are, how near, and from which side they are seen."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from ...draw import Reals, SeededRandom
from ..shared.flower_colours import LEAD, SISTER, WHITE

Staging = Literal[
    "whole", "profile", "behind", "bowing",
    "within", "edge", "rising", "falling",
    "pair", "meeting", "stand", "bed",
]  # fmt: skip


class FlowerPose(NamedTuple):
    """In canvas units and radians."""

    at: complex
    size: float
    """The radius of its head."""
    lean: float
    """To the right of upright."""
    tilt: float
    """Toward the eye."""
    root: float | None = None
    """Where its stem leaves the foot of the picture, if it has one."""
    depth: float = 0
    opened: float = 1
    strength: float = 1
    """Far flowers are fainter."""
    dye: int = LEAD

    @property
    def centre(self) -> Reals:
        return np.array([self.at.real, self.at.imag, self.depth])

    @property
    def axis(self) -> Reals:
        upright = np.cos(self.tilt)
        return np.array([np.sin(self.lean) * upright, -np.cos(self.lean) * upright, -np.sin(self.tilt)])

    def turned(self, spin: float) -> Reals:
        """Points round the z axis, times this, lie round its own."""
        level = np.array([np.cos(self.lean), np.sin(self.lean), 0])
        first = level * np.cos(spin) + np.cross(self.axis, level) * np.sin(spin)
        return np.array([first, np.cross(self.axis, first), self.axis])

    def mirrored(self) -> "FlowerPose":
        return self._replace(at=-self.at.conjugate(), lean=-self.lean, root=self.root and -self.root)


def staged(staging: Staging, random: SeededRandom) -> list[FlowerPose]:
    """The chief flower comes first."""
    return [pose.mirrored() if random.sign("hand") < 0 else pose for pose in _STAGINGS[staging](random)]


def _whole(random: SeededRandom) -> list[FlowerPose]:
    return [
        FlowerPose(
            -0.03j, random("size", 0.39, 0.42), random("lean", 0.1, 0.8), random("tilt", 0.75, 1.05), -0.12
        )
    ]


def _profile(random: SeededRandom) -> list[FlowerPose]:
    at, lean, tilt = 1j * random("y", -0.1, 0), random("lean", 0, 0.6), random("tilt", 0.45, 0.7)
    return [FlowerPose(at, random("size", 0.4, 0.46), lean, tilt, random("root", -0.3, 0.1))]


def _behind(random: SeededRandom) -> list[FlowerPose]:
    lean, tilt = random("lean", 0.1, 1), random("tilt", -0.45, -0.2)
    return [FlowerPose(0.02 - 0.04j, random("size", 0.45, 0.48), lean, tilt, random("root", -0.4, -0.1))]


def _bowing(random: SeededRandom) -> list[FlowerPose]:
    at, lean, tilt = 0.1 + 1j * random("y", -0.1, 0), random("lean", 0.9, 1.7), random("tilt", 0.55, 0.85)
    return [FlowerPose(at, random("size", 0.36, 0.39), lean, tilt, random("root", -0.42, -0.3))]


def _within(random: SeededRandom) -> list[FlowerPose]:
    at = random("away", 0.03, 0.14) * np.exp(1j * random.angle("bearing"))
    return [FlowerPose(at, random("size", 0.75, 1.05), random("lean", 0, 1.5), random("tilt", 0.8, 1.25))]


def _edge(random: SeededRandom) -> list[FlowerPose]:
    """Its heart is near one side, and its petals sweep across the sheet."""
    at = -0.27 + 1j * random("y", -0.15, 0.2)
    return [FlowerPose(at, random("size", 0.7, 0.8), random("lean", 0.9, 1.9), random("tilt", 0.85, 1.1))]


def _rising(random: SeededRandom) -> list[FlowerPose]:
    at = random("x", -0.12, 0) + 0.2j
    return [FlowerPose(at, random("size", 0.68, 0.76), random("lean", 0, 0.45), random("tilt", 0.55, 0.75))]


def _falling(random: SeededRandom) -> list[FlowerPose]:
    at = complex(random("x", -0.16, -0.06), -0.17)
    return [FlowerPose(at, random("size", 0.6, 0.68), random("lean", 2.2, 2.9), random("tilt", 0.6, 0.85))]


def _pair(random: SeededRandom) -> list[FlowerPose]:
    size, way = random("size", 0.34, 0.4), np.exp(-1j * random("bearing", 0.7, 0.95))
    near = FlowerPose(
        -0.45 * size * way + 0.03j, size, random("lean", -0.6, 0.3), random("tilt", 0.7, 1.1), -0.1
    )
    lean, tilt = random("far lean", 0.1, 0.8), random("far tilt", 0.45, 0.85)
    return [near, FlowerPose(0.31 * way, random("far size", 0.23, 0.26), lean, tilt, 0.12, 0.5, dye=SISTER)]


def _meeting(random: SeededRandom) -> list[FlowerPose]:
    """Two great heads lean in from opposite corners."""
    way, size = np.exp(-1j * random("bearing", 0.5, 1.1)), random("size", 0.52, 0.6)
    lean = np.angle(way) + np.pi / 2
    far = FlowerPose(
        0.44 * way, 0.44, lean + random("far lean", 2, 3), random("far tilt", 0.8, 1.1), None, 0.6, dye=SISTER
    )
    return [FlowerPose(-0.25 * way, size, lean + random("lean", -0.4, 0.4), random("tilt", 0.8, 1.15)), far]


def _stand(random: SeededRandom) -> list[FlowerPose]:
    """Tall stems, left and right by turns. The lower heads are the nearer, so that no stem crosses one."""
    heads = [
        (0.14 - 0.19j, 0.28, 1),
        (-0.24 + 0.1j, 0.21, 1),
        (0.26 + 0.25j, 0.14, 0.75),
        (-0.3 - 0.3j, 0.08, 0.35),
    ]
    poses = []
    for n, (at, size, opened) in enumerate(heads):
        at += 0.04 * np.exp(1j * random.angle(f"astray {n}"))
        lean, tilt = 1.6 * at.real + random(f"lean {n}", -0.3, 0.3), random(f"tilt {n}", 0.45, 0.9) * opened
        dye = WHITE if n == 1 else LEAD
        poses.append(FlowerPose(at, size, lean, tilt, 0.4 * at.real, -at.imag, opened, 1, dye))
    return poses


def _bed(random: SeededRandom) -> list[FlowerPose]:
    """A spiral of heads that wind out and back from the one in the light."""
    poses, turn, size = [], random.angle("turn"), random("size", 0.27, 0.35)
    for n in range(17):
        away = 0.88 * size * (n + 0.7) ** 0.44 * (n > 0)
        at = away * np.exp(1j * (turn + 2.4 * n)) + 0.1 * np.exp(1j * (turn - 1))
        lean, tilt = np.angle(at) + random(f"lean {n}", 0.6, 2.6), random(f"tilt {n}", 0.8, 1.4)
        own, dye = size * (random(f"size {n}", 0.8, 1.15) if n else 1.2), (WHITE, LEAD, SISTER, LEAD)[n % 4]
        poses.append(FlowerPose(at, own, lean, tilt, None, 0.3 * n**0.6, 1, 1 / (1 + 0.55 * n**0.7), dye))
    return poses


_STAGINGS: dict[Staging, Callable[[SeededRandom], list[FlowerPose]]] = {
    "whole": _whole,
    "profile": _profile,
    "behind": _behind,
    "bowing": _bowing,
    "within": _within,
    "edge": _edge,
    "rising": _rising,
    "falling": _falling,
    "pair": _pair,
    "meeting": _meeting,
    "stand": _stand,
    "bed": _bed,
}
