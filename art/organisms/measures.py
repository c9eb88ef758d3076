"""The measures of many bodies in one frame, all at once."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Flags, Integers
from ..recording import Recording
from .lattice import dot, grouped, lengths, means, sums, unit
from .motion import RigidMotion, displacement, frame_apart, rigid_motion, spatial
from .scales import Scales
from .symmetry import Symmetries, lines, symmetries

_MOMENT, _WHILE = 4, 32
"""Steps. A moment is even, which hides a jitter from step to step."""
_TURNED = 0.5
"""Radians in a stroke, past which a swimmer's travel no longer tells its heading."""
_AT_REST = 0.03
"""A body rests if it covers less than this share of its spread in a while."""
BILATERAL = 0.8
"""The least match with its mirror image for a body to be stood on its axis."""
_PLAINLY_BILATERAL = 0.9
"""Above this it stands on its axis even if it drifts sideways."""
_ASKEW = 0.9
"""The cosine of the widest angle between a moving body's heading and the axis that it is stood on."""
_UP, _DEEP = np.array([[0.0, -1, 0], [0, 0, 1]])


@dataclass(frozen=True)
class Measures:
    """A row for each body; `Organism` tells what each means. Vectors have three coordinates."""

    centre: Doubles
    size: Doubles
    axes: Doubles
    length: Doubles
    width: Doubles
    elongation: Doubles
    solidity: Doubles
    segregation: Doubles
    moving: Flags
    velocity: Doubles
    spin: Doubles
    inner_motion: Doubles
    mirror: Doubles
    fold: Integers


def measure(
    recording: Recording, frame: int, rows: Integers, body: Integers, positions: Doubles, scales: Scales
) -> Measures:
    """`rows` are the members' rows in the frame, with a `body` from 0 and a position for each."""
    count, species = int(body.max()) + 1, recording.frame(frame).species[rows]
    centre = means(body, spatial(positions), count)
    offsets = spatial(positions) - centre[body]
    spread = np.maximum(np.sqrt(means(body, dot(offsets, offsets), count)), scales.reach / 1000)
    stroke = _stroke(recording)
    spans = _MOMENT, stroke or _WHILE
    brief, long = (_motion(recording, frame, steps, rows, body, positions) for steps in spans)
    # Over a while a slow body's wobble averages out, but a fast one has turned.
    fast = lengths(brief.shift) * _WHILE > 2 * spread
    if stroke:
        fast &= lengths(long.turn) * stroke > _TURNED
    fast |= lengths(long.shift) == 0
    velocity = np.where(fast[:, None], brief.shift, long.shift)
    noise = brief.rest / np.sqrt(np.bincount(body))
    moving = lengths(velocity) > np.maximum(_AT_REST * spread / _WHILE, noise * fast)

    scaled = offsets / spread[body, None]
    scatter = means(body, scaled[:, :, None] * scaled[:, None, :], count)
    longest = _longest_axis(scatter)
    along = dot(longest, dot(scatter, longest[:, None]))
    beside = np.maximum(1 - along, 0) / (positions.shape[1] - 1)
    stand = _stand_in_plane if positions.shape[1] == 2 else _stand_in_space
    axes, mirror, fold = stand(body, species, scaled, scatter, longest, unit(velocity) * moving[:, None])
    seen = dot(axes[body], offsets[:, None])
    width, length = (_quantile(body, way, 1) - _quantile(body, way, 0) for way in seen.T[:2])
    return Measures(
        centre=centre,
        size=_quantile(body, lengths(offsets), 0.98),
        axes=axes,
        length=length,
        width=width,
        solidity=_solidity(body, seen[:, :2], np.maximum(np.stack([width, length], axis=1), spread[:, None])),
        elongation=np.sqrt((along + 1e-3) / (beside + 1e-3)).clip(1),
        segregation=_segregation(body, species, scaled),
        moving=moving,
        velocity=velocity,
        spin=lengths(brief.turn) if positions.shape[1] == 3 else brief.turn[:, 2],
        inner_motion=brief.rest,
        mirror=mirror.clip(0, 1),
        fold=fold,
    )


def _stroke(recording: Recording) -> float | None:
    """The period of the rules' rhythm. A swimmer slips back for part of it."""
    rhythm = recording.recipe.model_dump(include={"rules": {"rhythm"}})["rules"].get("rhythm") or {}
    return rhythm.get("period") if rhythm.get("depth") else None


def _motion(
    recording: Recording, frame: int, steps: float, rows: Integers, body: Integers, positions: Doubles
) -> RigidMotion:
    """For each step, forward in time."""
    other = frame_apart(recording, frame, steps)
    found = rigid_motion(body, positions, displacement(recording, frame, other)[rows], int(body.max()) + 1)
    apart = float(recording.steps[other] - recording.steps[frame]) or 1.0
    return RigidMotion(found.shift / apart, found.turn / apart, found.rest / abs(apart))


def _stand_in_plane(
    body: Integers, species: Integers, offsets: Doubles, scatter: Doubles, longest: Doubles, heading: Doubles
) -> tuple[Doubles, Doubles, Integers]:
    """Axes, mirror match and fold. Up is the mirror line if it suits, or the heading, or the long axis."""
    found, tried = symmetries(body, species, offsets[:, :2], len(heading)), spatial(lines())
    moving = lengths(heading) > 0
    slender = dot(longest, dot(scatter, longest[:, None])) > 0.7
    wanted = np.where(moving[:, None], heading, longest)
    agreement = np.abs(dot(wanted[:, None], tried))
    # Of two mirror lines that are as good, such as an oval's, the one nearer to the wanted way is taken.
    near = agreement > _ASKEW
    choice = np.round(found.mirror + 0.05 * near * (moving | slender)[:, None], 8).argmax(axis=1)
    each = np.arange(len(heading))
    mirrored = (found.mirror[each, choice] > BILATERAL) & (found.fold > 0)
    plainly = found.mirror[each, choice] > _PLAINLY_BILATERAL
    suits = np.where(moving, mirrored & (near[each, choice] | plainly), mirrored | ~slender)
    up = _head_first(body, offsets, np.where(suits[:, None], tried[choice], wanted), heading)
    right = np.stack([-up[:, 1], up[:, 0], up[:, 2]], axis=1)
    return np.stack([right, -up, 0 * up + _DEEP], axis=1), found.mirror.max(axis=1), found.fold


def _stand_in_space(
    body: Integers, species: Integers, offsets: Doubles, scatter: Doubles, longest: Doubles, heading: Doubles
) -> tuple[Doubles, Doubles, Integers]:
    """Up is the heading or the long axis. The front is the broad side, unless only the other is mirrored.

    Symmetry is the best of the views along the axes.
    """
    up = _head_first(body, offsets, np.where((lengths(heading) > 0)[:, None], heading, longest), heading)
    level = np.eye(3) - up[:, :, None] * up[:, None, :]
    right = _longest_axis(_product(level, _product(scatter + 1e-6 * np.eye(3), level)))
    axes = np.stack([right, -up, np.cross(up, right)], axis=1)
    seen = dot(axes[body], offsets[:, None])
    views: list[Symmetries] = [
        symmetries(body, species, seen[:, plane], len(up)) for plane in ([0, 1], [2, 1], [0, 2])
    ]
    folds = np.stack([view.fold for view in views])
    front, side = (view.mirror[:, 0] for view in views[:2])
    turned = (side > BILATERAL) & (side > front + 0.05)
    axes[turned] = np.stack([axes[:, 2], axes[:, 1], -axes[:, 0]], axis=1)[turned]
    return axes, np.max([view.mirror.max(axis=1) for view in views[:2]], axis=0), folds.max(axis=0)


def _head_first(body: Integers, offsets: Doubles, axis: Doubles, heading: Doubles) -> Doubles:
    """The axis, pointing the way that the body moves or, at rest, toward its heavier end."""
    along = dot(offsets, axis[body])
    tail = np.round(means(body, along * along * along, len(axis)), 4)
    lead = np.where(lengths(heading) > 0, dot(heading, axis), np.where(tail != 0, -tail, dot(axis, _UP)))
    return np.where((lead < 0)[:, None], -axis, axis) + 0.0


def _product(first: Doubles, second: Doubles) -> Doubles:
    return dot(first[:, :, None, :], second.transpose(0, 2, 1)[:, None])


def _longest_axis(scatter: Doubles) -> Doubles:
    """The leading eigenvector, by repeated squaring: LAPACK's last bits differ between machines."""
    power = scatter + 1e-12 * np.outer(_UP, _UP)
    for _ in range(12):
        power = _product(power, power)
        power /= (power[:, 0, 0] + power[:, 1, 1] + power[:, 2, 2])[:, None, None]
    return unit(power[np.arange(len(power)), lengths(power).argmax(axis=1)])


def _quantile(body: Integers, values: Doubles, share: float) -> Doubles:
    sizes = np.bincount(body)
    places = np.cumsum(sizes) - sizes + np.floor(share * (sizes - 1)).astype(np.intp)
    return values[np.lexsort((values, body))[places]]


def _solidity(body: Integers, seen: Doubles, boxes: Doubles) -> Doubles:
    """The share of its portrait's box that it fills, on a grid with few enough cells for it to fill."""
    cells = (np.bincount(body) / 3).clip(4, 256)
    side = np.sqrt(boxes[:, 0] * boxes[:, 1] / cells)
    first = grouped(body, *np.rint(seen / side[body, None]).T)[1]
    return (np.bincount(body[first]) / cells).clip(max=1)


def _segregation(body: Integers, species: Integers, offsets: Doubles) -> Doubles:
    """How much likelier than chance it is that two close members are of one species, from 0 to 1."""
    count = int(body.max()) + 1
    cells = np.rint(offsets * np.sqrt(np.bincount(body) / 16).clip(1, 12)[body, None]).T

    def pairs(*columns: Integers | Doubles) -> Doubles:
        group, first = grouped(body, *columns)
        sizes = np.bincount(group).astype(float)
        return sums(body[first], sizes * (sizes - 1), count)

    alike, chance = pairs(species, *cells) / pairs(*cells).clip(1), pairs(species) / pairs().clip(1)
    return ((alike - chance) / (1 - chance).clip(0.05)).clip(0, 1)
