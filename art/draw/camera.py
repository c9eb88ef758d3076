"""Framing: the one mapping from the world to the canvas, decided from the recording alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles
from ..errors import PetriError
from ..marks import Fit, Rect
from ..recording import Recording
from .lens import Lens
from .staged import Following, StagedRecording
from .view import View

Turns = Sequence[tuple[float, float]]
"""The changes of yaw and pitch that a camera will go through, in degrees."""
_SAMPLED_FRAMES, _SAMPLED_ROWS = 24, 40_000
_NEARBY = 1.35
"""Tiny organs are framed too, within this many times the radius of the rest."""
_STRAGGLERS = 0.01
"""At most this share of a frame may be left outside the subject."""
_FORMED = 1.5
"""A followed body is not yet formed, or has come apart, when it is spread over more than so many radii."""


@dataclass(frozen=True)
class Camera:
    centre: NDArray[np.float64]
    scale: float
    """Canvas units per world unit."""
    frame: Rect
    period: tuple[float, float] | None
    subject: float
    """The canvas radius that holds all but the stragglers. Infinite in a world with edges."""

    lens: Lens | None = None
    """For a 3D recording."""
    following: Following | None = None
    body: tuple[float, float] | None = None
    """The width and height of a followed organism with its margins. It is in the middle of the frame."""
    tiled: bool = False
    """Whether the world runs on beyond the frame, though it has no `period`."""
    memo: dict[str, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    """Geometry that a style worked out through it. The studio keeps a camera while only colours change."""

    def fit(self, view: View) -> Fit:
        """A sheet of another shape holds as large a portrait as it can."""
        rect = self.frame
        if self.body and not view.is_cropped:
            middle, half = (np.array(rect[:2]) + rect[2:]) / 2, np.array(self.body) / 2
            rect = Rect(*(middle - half).tolist(), *(middle + half).tolist())
        return Fit(view.cut(rect), self.tiled or self.period is not None)

    def project(self, positions: NDArray[Any]) -> NDArray[np.float32]:
        """Canvas x and y. In 3D there is a third column: depth, from -1 at the front of the subject to 1."""
        offsets = np.empty(positions.shape, np.float32)
        for axis, centre in enumerate(self.centre.astype(positions.dtype)):  # NumPy is slow over short rows.
            np.subtract(positions[..., axis], centre, out=offsets[..., axis])
        if self.lens is None:
            return np.multiply(offsets, np.float32(self.scale), out=offsets)
        return self.lens.project(offsets, self.scale)


def aim(recording: Recording, frames: range, view: View, turns: Turns = ((0, 0),)) -> Camera:
    """Frame the organism that is followed, the whole of a world with edges, or the colony in open space."""
    if not len(recording.columns["ids"][recording.rows(frames[0], frames[-1])]):
        raise PetriError(
            "Nothing is alive in this stretch of the recording. Try an earlier view.window, or another seed."
        )
    staged = recording if isinstance(recording, StagedRecording) else None
    tiled = bool(staged and staged.fills_frame)
    if staged and staged.following:
        camera = _aim_at_organism(recording, staged.following, frames, view, turns)
    elif len(recording.world.size) == 3:
        points = _without_stragglers(recording, frames) if recording.world.boundary == "open" else None
        camera = _aim_in_depth(recording, points, view, turns)[0]
    else:
        camera = _aim_at_plane(recording, frames, view, tiled)
    if view.pan == "auto" or tiled or recording.world.boundary == "periodic":
        return camera
    return replace(camera, frame=_moved(camera.frame, np.multiply(view.pan, _sides(camera.frame))))


def _sides(rect: Rect) -> Doubles:
    return np.array([rect.width, rect.height])


def _moved(rect: Rect, shift: Doubles) -> Rect:
    return Rect(*(np.array(rect) + np.tile(shift, 2)).tolist())


def _aim_at_organism(
    recording: Recording, following: Following, frames: range, view: View, turns: Turns
) -> Camera:
    """The frame has the world's shape. A symmetric body has its axis, or its centre, in the middle."""
    world, one = recording.world, following.organism
    points, middle = _organs(recording, following, frames), np.array(world.size) / 2
    if len(world.size) == 3:
        camera, extent = _aim_in_depth(recording, points, view, turns)
    else:
        low, high = points.min(axis=0) - middle, points.max(axis=0) - middle
        if one.symmetry in ("radial", "round"):
            high = np.maximum(high, -low)
            low = -high
        elif one.symmetry == "bilateral" and view.turn % 180 == 0:
            high[0] = max(high[0], -low[0])
            low[0] = -high[0]
        shape, centre = middle / middle.min(), middle + (low + high) / 2
        extent = np.maximum(high - low, 1e-3 * middle.min())
        scale = float(((shape - 2 * view.margin) / extent).min())
        radius = float(np.hypot(*(points - centre).T).max()) * scale
        camera = Camera(centre, scale, Rect(*(-shape / 2).tolist(), *(shape / 2).tolist()), None, radius)
    # A wake may run into the margin, and a world goes on beyond it.
    subject = camera.subject + view.margin / 2 if following.alone else np.inf
    across, down = (extent * camera.scale + 2 * view.margin).tolist()
    return replace(camera, subject=subject, following=following, body=(across, down))


def _organs(recording: Recording, following: Following, frames: range) -> Doubles:
    """Where its organs are in the frame that it was found in, and in those of these in which it is formed."""
    one, middle = following.organism, np.array(recording.world.size) / 2
    in_organ = np.zeros(len(recording.individuals["species"]), bool)
    in_organ[one.dense_members] = True
    distance = np.linalg.norm(one.positions - one.centre, axis=1)
    nearby = one.members[distance <= _NEARBY * distance[in_organ[one.members]].max()]
    if one.fold == 1:  # A lone speck would push the body off centre; a ring of them does not.
        nearby = nearby[np.isin(nearby, [member for organ in one.organs for member in organ.members])]
    in_organ[nearby] = True
    sample = np.unique(np.linspace(frames[0], frames[-1], _SAMPLED_FRAMES).round().astype(int))
    found, *others = (
        frame.positions[in_organ[frame.ids]].astype(float)
        for frame in map(recording.frame, [one.frame, *sample])
    )
    kept, radius = [found], np.linalg.norm(found - middle, axis=1).max()
    for points in filter(len, others):
        distance = np.linalg.norm(points - middle, axis=1)
        if (most := np.quantile(distance, 1 - _STRAGGLERS)) <= _FORMED * radius:
            kept.append(points[distance <= max(1.06 * most, radius)])
    return np.concatenate(kept)


def _aim_at_plane(recording: Recording, frames: range, view: View, tiled: bool) -> Camera:
    world = recording.world
    size = np.array(world.size)
    centre, radius, margin = size / 2, np.inf, view.margin
    if tiled:
        margin = 0
    elif world.boundary == "open":
        centre, radius, size = _find_colony(recording, frames)
    elif world.boundary == "dish":
        size = np.full(2, size.min())
    elif world.boundary == "periodic":
        margin = 0
    scale = (1 - 2 * margin) / float(size.min())
    across, down = (size * scale / 2 + margin).tolist()
    period = (2 * across, 2 * down) if world.boundary == "periodic" else None
    return Camera(centre, scale, Rect(-across, -down, across, down), period, radius * scale, tiled=tiled)


def _aim_in_depth(
    recording: Recording, points: Doubles | None, view: View, turns: Turns
) -> tuple[Camera, Doubles]:
    """Frame the points as they look after each of the turns or, without any, the sphere round the world.

    It also gives their width and height.
    """
    world = recording.world
    centre, radius = np.array(world.size) / 2, float(np.linalg.norm(world.size)) / 2
    if world.boundary == "dish":
        radius = min(world.size) / 2
    elif points is not None:
        centre = points.mean(axis=0)
        radius = max(float(np.linalg.norm(points - centre, axis=1).max()), 1e-3 * min(world.size))
    lens = Lens(radius, view.yaw, view.pitch, view.perspective, view.fog, view.focus, view.blur)
    middle, extent, shape = np.zeros(2), np.full(2, 2 * lens.outline), np.ones(2)
    if points is not None:
        seen = [lens.turned(*turn).project(points - centre, 1)[:, :2] for turn in turns]
        low, high = np.min([one.min(axis=0) for one in seen], 0), np.max([one.max(axis=0) for one in seen], 0)
        middle, extent = (low + high) / 2, np.maximum(high - low, radius / 4)
        shape = np.array(world.size[:2]) / min(world.size[:2])
    scale = float(((shape - 2 * view.margin) / extent).min())
    frame = Rect(*(middle * scale - shape / 2).tolist(), *(middle * scale + shape / 2).tolist())
    return Camera(centre, scale, frame, None, lens.outline * scale, lens), extent


def _without_stragglers(recording: Recording, frames: range) -> NDArray[np.float64]:
    """Positions from a sample of the frames."""
    kept = []
    for index in np.unique(np.linspace(frames[0], frames[-1], _SAMPLED_FRAMES).round().astype(int)):
        points = recording.columns["positions"][recording.rows(index, index)]
        # With a row for each axis, sums and extremes are several times as quick.
        axes = points[:: len(points) // _SAMPLED_ROWS + 1].T.astype(np.float64, order="C")
        if len(points):
            distance = np.linalg.norm(axes - axes.mean(axis=1, keepdims=True), axis=0)
            # The slack keeps whole orbits together, and keeps stragglers that cost little room.
            kept.append(axes.compress(distance <= 1.06 * np.quantile(distance, 1 - _STRAGGLERS), axis=1))
    return np.hstack(kept or [np.array([recording.world.size]).T / 2]).T


def _find_colony(
    recording: Recording, frames: range
) -> tuple[NDArray[np.float64], float, NDArray[np.float64]]:
    """The centre and radius of the colony, and the size of its frame.

    The frame has the world's shape, unless the colony would fill too little of that.
    """
    points = _without_stragglers(recording, frames)
    turns = np.linspace(0, np.pi, 90, endpoint=False)
    directions = np.stack([np.cos(turns), np.sin(turns)], axis=1)
    along = directions @ _outer(points).T
    # The Steiner point of the outline: the exact centre of anything with rotational symmetry.
    centre = (along.max(axis=1) + along.min(axis=1)) @ directions / len(turns)
    radius = max(float(np.hypot(*(points - centre).T).max()), 1e-3 * min(recording.world.size))
    low, high = points.min(axis=0), points.max(axis=0)
    middle, extent, shape = (low + high) / 2, high - low, np.array(recording.world.size)
    square, fit = shape[0] == shape[1], extent / shape
    if fit.max() > (1.35 if square else 2.2) * fit.min() > 0:
        size = np.maximum(extent, extent.max() / 2)
    elif not square:
        size = shape * max(fit.max(), 1e-3)
    else:
        return centre, radius, np.full(2, 2 * radius)
    return middle, max(float(np.hypot(*(points - middle).T).max()), radius), size


def _outer(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """The farthest point in each thin sector about the mean: enough to know the outline."""
    offsets = points - points.mean(axis=0)
    sector = ((np.arctan2(offsets[:, 1], offsets[:, 0]) + np.pi) * 200).astype(np.intp)
    distance = np.hypot(*offsets.T)
    farthest = np.zeros(sector.max() + 1)
    np.maximum.at(farthest, sector, distance)
    return points[distance == farthest[sector]]
