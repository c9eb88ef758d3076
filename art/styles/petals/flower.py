"""One flower on its stem, built on simulated ribs. Space is the canvas, with z away from the eye."""

from typing import Literal, NamedTuple

import numpy as np

from ...draw import Flags, Integers, Params, Reals, SeededRandom, param
from ..shared.splines import spline
from .blades import BladeShape, blades, extent_of, tubes, unit
from .ribs import Ribs
from .staging import FlowerPose

Kind = Literal["petal", "sepal", "capsule", "leaf", "pad", "stem", "stamen"]
_STEM = 200
_SEPAL, _SEPALS = BladeShape(width=0.42, point=1, cup=0.5, ruffle=1.5), 7.5
_BREATH = 0.16
"""In a loop, petals shrink by up to this share of their length."""


class FlowerHabit(Params):
    petal: BladeShape
    inner: float = param("The length of the innermost petal.", 0.05, 2, "shares of the outermost")
    folded: float = param("How far the innermost petals are still folded, as in the bud.", 0, 1)
    stamens: float = param("The length of a stamen.", 0.02, 2, "shares of the outermost petal")


class Part(NamedTuple):
    kind: Kind
    points: Reals
    """Sheets. A stamen is a sheet of one line."""
    rank: Reals
    """For each sheet, from 0 at the heart of the flower to 1."""
    pose: FlowerPose
    extent: tuple[float, float]
    """Their usual breadth and length at rest, so that a film does not change their number of lines."""


class Flower(NamedTuple):
    """At rest and full grown."""

    heart: Reals
    head: list[tuple[Part, Integers | Flags]]
    """Parts that lie about the origin, and the ribs of each."""
    stem: list[Part]

    def parts(self, ribs: Ribs) -> list[Part]:
        """As far as its ribs have grown, and as they are stirred."""
        shown = ribs.grown * (1 - _BREATH * ribs.stirred[:, None, None, None])
        return [
            *(part._replace(points=self.heart + shown[own] * part.points) for part, own in self.head),
            *self.stem,
        ]


def flower(habit: FlowerHabit, ribs: Ribs, pose: FlowerPose, random: SeededRandom) -> Flower:
    turn = pose.turned(random.angle("spin"))
    curves, stamen = _opened(habit, ribs, pose.opened, random), ribs.stamen
    head: list[tuple[Kind, Reals, Integers | Flags]] = []
    if not stamen.all():
        sideways = unit(np.cross((0, 0, 1), ribs.curves[~stamen, 6] + ribs.feet[~stamen] + 1e-6))
        head.append(("petal", blades(curves[~stamen], sideways, habit.petal, random, 0.16) @ turn, ~stamen))
        if pose.tilt < 0:  # Seen from behind, the outermost trails bear sepals too.
            outer = ~stamen & (ribs.rank > 1 - _SEPALS / (~stamen).sum())
            sepals = blades(
                0.34 * curves[outer] - (0, 0, 0.045), sideways[outer[~stamen]], _SEPAL, random, 0.3
            )
            head.append(("sepal", sepals @ turn, outer))
    if stamen.any():
        head.append(("stamen", curves[stamen, None] @ turn, stamen))
        head.append(("capsule", _capsule(habit.stamens * pose.opened) @ turn, np.flatnonzero(stamen)[:1]))
    whole = np.concatenate([points.reshape(-1, 3) for _, points, _ in head])
    low, high = whole.min(axis=0), whole.max(axis=0)
    scale = 2 * pose.size / max((high - low)[:2].max(), 1)
    # The middle of the head, not its foot, goes where the pose says.
    heart = pose.centre - scale * (low + high) / 2
    parts = [
        (Part(kind, scale * points, ribs.rank[own], pose, extent_of(scale * points)), own)
        for kind, points, own in head
    ]
    return Flower(heart, parts, [] if pose.root is None else [_stem(heart, pose, random)])


def _opened(habit: FlowerHabit, ribs: Ribs, opened: float, random: SeededRandom) -> Reals:
    """The ribs at their own lengths, folded back toward the bud."""
    feet, curves, stamen, rank, *_ = ribs
    filament = (
        habit.stamens * opened * (0.6 + 0.5 * rank**0.7 + random.many("filament", len(rank), -0.07, 0.07))
    )
    length = np.where(stamen, filament, habit.inner + (1 - habit.inner) * rank**0.8)
    folded = 1 - opened * (1 - habit.folded * np.where(stamen, 0.3, 1 - rank))
    x, y, z = np.moveaxis(curves, 2, 0)
    bud = (0.35 + 0.75 * (rank * ~stamen)[:, None]) * (1 - np.linspace(0, 1, curves.shape[1]) ** 0.9)
    slant, around = np.arctan2(np.hypot(x, y), z), np.arctan2(y, x)
    slant += (bud - slant) * folded[:, None]
    far = np.linalg.norm(curves, axis=2) * (length * random.many("length", len(rank), 0.9, 1.1))[:, None]
    directions = np.dstack([np.cos(around) * np.sin(slant), np.sin(around) * np.sin(slant), np.cos(slant)])
    return feet[:, None] * np.where(stamen, 0.06, -0.01)[:, None, None] + directions * far[..., None]


def _capsule(length: float) -> Reals:
    """The ribbed seed head that stamens of this length stand round."""
    around, up = np.linspace(0, 2 * np.pi, 67)[:, None], np.linspace(0, np.pi, 25)
    flat = 0.22 * np.sin(up) * (0.9 + 0.14 * np.abs(np.sin(5.5 * around))) * np.exp(1j * around)
    return (
        length * np.stack(np.broadcast_arrays(flat.real, flat.imag, 0.2 - 0.22 * np.cos(up)), axis=-1)[None]
    )


def _stem(heart: Reals, pose: FlowerPose, random: SeededRandom) -> Part:
    root = np.array([pose.root, 0.62, heart[2] + 0.1])
    neck = heart - pose.axis * (0.1 + 0.7 * pose.size)
    knee = (neck + root) / 2 + (random("bow", -0.08, 0.08) - 0.1 * pose.axis[0], -0.05, 0)
    beyond = np.add(root, (0.4 * (root - knee)[0], 0.6, 0))
    guide = np.array([heart + 0.03 * pose.size * pose.axis, neck, knee, root, beyond])
    spine, shares = spline(len(guide), _STEM).T @ guide, np.linspace(0, 1, _STEM)
    # No stem is a true curve, or of one girth.
    spine[:, 0] += 0.004 * shares**0.5 * random.noise("wander", 11 * shares)[0]
    radii = 0.003 + pose.size * (0.012 + 0.012 * shares + 0.045 * np.exp(-shares / 0.04))
    radii *= 1 + 0.12 * random.noise("girth", 25 * shares)[0]
    tube = tubes(spine[None], radii)
    return Part("stem", tube, np.ones(1), pose, extent_of(tube))
