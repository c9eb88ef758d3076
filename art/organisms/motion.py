"""How individuals and bodies move between two frames."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Doubles, Integers
from ..recording import Recording
from .lattice import dot, means, shortest, sums


def frame_apart(recording: Recording, frame: int, steps: float) -> int:
    """The frame about so many steps earlier or, too near the start for that, later."""
    times = recording.steps
    earlier = max(int(np.searchsorted(times, times[frame] - steps, side="right")) - 1, 0)
    later = min(int(np.searchsorted(times, times[frame] + steps)), len(times) - 1)
    return (
        earlier if 2 * (times[frame] - times[earlier]) >= min(times[later] - times[frame], steps) else later
    )


def displacement(recording: Recording, frame: int, other: int) -> Doubles:
    """From each individual's place in `frame` to its place in `other`, or NaN if it is not there."""
    columns, size = recording.columns, np.array(recording.world.size)
    now, then = recording.rows(frame, frame), recording.rows(other, other)
    ids, positions = columns["ids"], columns["positions"]
    if then.start == then.stop:
        return np.full(positions[now].shape, np.nan)
    rows = (then.start + np.searchsorted(ids[then], ids[now])).clip(max=then.stop - 1)
    moved = positions.take(rows, 0).astype(float) - positions[now]
    if "wraps" in columns:
        moved += (columns["wraps"].take(rows, 0) - columns["wraps"][now]) * size
    elif recording.world.boundary == "periodic":
        moved = shortest(moved, size)
    moved[ids[rows] != ids[now]] = np.nan
    return moved


@dataclass(frozen=True)
class RigidMotion:
    """The shift and turn that best explain each body's move, in three dimensions."""

    shift: Doubles
    turn: Doubles
    """Along the axis, as long as twice the tangent of half the angle. That is the angle, if it is small."""
    rest: Doubles
    """The root mean square of what they leave unexplained."""


def rigid_motion(body: Integers, points: Doubles, moved: Doubles, count: int) -> RigidMotion:
    """Rows of `moved` that are NaN are left out."""
    known = ~np.isnan(moved[:, 0])
    body, points, moved = body[known], spatial(points[known]), spatial(moved[known])
    shift = means(body, moved, count)
    # About the midpoints of the moves, a turn of any size is exactly a cross product.
    arms = points + moved / 2
    arms, moved = arms - means(body, arms, count)[body], moved - shift[body]
    spread = sums(body, arms[:, :, None] * arms[:, None, :], count)
    extent = spread[:, 0, 0] + spread[:, 1, 1] + spread[:, 2, 2]
    inertia = np.eye(3) * (extent * (1 + 1e-9) + 1e-60)[:, None, None] - spread
    inverse = np.cross(inertia[:, [1, 2, 0]], inertia[:, [2, 0, 1]])
    turn = dot(inverse, sums(body, np.cross(arms, moved), count)[:, None]) / dot(inverse, inertia)
    left = moved - np.cross(turn[body], arms)
    return RigidMotion(shift, turn, np.sqrt(means(body, dot(left, left), count)))


def spatial(points: Doubles) -> Doubles:
    """With a third coordinate of 0, if they have two."""
    return (
        points if points.shape[-1] == 3 else np.concatenate([points, np.zeros((*points.shape[:-1], 1))], -1)
    )
