"""Framing: the one mapping from the world to the canvas, decided from the recording alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from ..errors import PetriError
from ..marks import Rect
from ..params import Params, param
from ..recording import Recording
from .lens import Lens

Share = Annotated[float, Field(ge=0, le=1)]
Turns = Sequence[tuple[float, float]]
"""The changes of yaw and pitch that a camera will go through, in degrees."""
_SAMPLED_FRAMES, _SAMPLED_ROWS = 24, 40_000
_STRAGGLERS = 0.01
"""At most this share of a frame may be left outside the subject."""


class View(Params):
    window: list[Share] = param(
        "The stretch of the recording that is drawn: from, to.",
        unit="shares of its length",
        min_length=2,
        max_length=2,
    )
    crop: list[Share] = param(
        "The part of the frame that is kept: left, top, right, bottom.",
        unit="shares of the frame",
        min_length=4,
        max_length=4,
    )
    zoom: float = param("Magnification about the middle of the crop.", 0.1, 100)
    margin: float = param("Empty ground on each side of the subject.", 0, 0.45, "shares of the frame")
    exposure: float = param(
        "Added to the automatic exposure. More is brighter light, or darker ink.", -10, 10, "stops"
    )

    yaw: float = param("In 3D, the camera's turn round the upright axis.", -360, 360, "degrees")
    pitch: float = param("In 3D, the camera's tilt.", -180, 180, "degrees")
    perspective: float = param(
        "In 3D, the subject's radius over its distance; 0 is a flat projection.", 0, 0.8
    )
    fog: float = param("In 3D, how much the back of the subject fades.", 0, 1)
    focus: float = param("In 3D, the sharp depth, from -1 at the front to 1 at the back.", -1, 1)
    blur: float = param("In 3D, how much a line spreads one radius from the focus.", 0, 30, "its widths")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.window[0] > self.window[1]:
            raise ValueError("the window ends before it begins; write it like view.window=[0.5,1]")
        left, top, right, bottom = self.crop
        if min(right - left, bottom - top) < 0.00999:
            raise ValueError("the crop must be at least 0.01 each way; write it like view.crop=[0,0,0.5,0.5]")
        return self

    def frames_of(self, recording: Recording) -> range:
        first, last = (round(share * (len(recording) - 1)) for share in self.window)
        return range(first, last + 1)

    def cut(self, frame: Rect) -> Rect:
        left, top, right, bottom = self.crop
        x, y = frame.left + frame.width * (left + right) / 2, frame.top + frame.height * (top + bottom) / 2
        across, down = (
            frame.width * (right - left) / self.zoom / 2,
            frame.height * (bottom - top) / self.zoom / 2,
        )
        return Rect(x - across, y - down, x + across, y + down)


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

    def project(self, positions: NDArray[Any]) -> NDArray[np.float32]:
        """Canvas x and y. In 3D there is a third column: depth, from -1 at the front of the subject to 1."""
        offsets = (positions - self.centre.astype(positions.dtype)).astype(np.float32, copy=False)
        if self.lens is None:
            return offsets * np.float32(self.scale)
        return self.lens.project(offsets, self.scale)


def aim(recording: Recording, frames: range, view: View, turns: Turns = ((0, 0),)) -> Camera:
    """Frame the whole of a world with edges, or the colony in open space."""
    world = recording.world
    size = np.array(world.size[:2])
    centre, radius, margin = size / 2, np.inf, view.margin
    if not len(recording.columns["ids"][recording.rows(frames[0], frames[-1])]):
        raise PetriError(
            "Nothing is alive in this stretch of the recording. Try an earlier view.window, or another seed."
        )
    if len(world.size) == 3:
        return _aim_in_depth(recording, frames, view, turns)
    if world.boundary == "open":
        centre, radius, size = _find_colony(recording, frames)
    elif world.boundary == "dish":
        size = np.full(2, size.min())
    elif world.boundary == "periodic":
        margin = 0
    scale = (1 - 2 * margin) / float(size.min())
    across, down = (size * scale / 2 + margin).tolist()
    period = (2 * across, 2 * down) if world.boundary == "periodic" else None
    return Camera(centre, scale, Rect(-across, -down, across, down), period, radius * scale)


def _aim_in_depth(recording: Recording, frames: range, view: View, turns: Turns) -> Camera:
    """Frame the sphere round a world with edges, or a colony as it looks after each of the turns."""
    world = recording.world
    centre, radius = np.array(world.size) / 2, float(np.linalg.norm(world.size)) / 2
    if world.boundary == "dish":
        radius = min(world.size) / 2
    elif world.boundary == "open":
        points = _without_stragglers(recording, frames)
        centre = points.mean(axis=0)
        radius = max(float(np.linalg.norm(points - centre, axis=1).max()), 1e-3 * min(world.size))
    lens = Lens(radius, view.yaw, view.pitch, view.perspective, view.fog, view.focus, view.blur)
    middle, extent, shape = np.zeros(2), np.full(2, 2 * lens.outline), np.ones(2)
    if world.boundary == "open":
        seen = [lens.turned(*turn).project(points - centre, 1)[:, :2] for turn in turns]
        low, high = np.min([one.min(axis=0) for one in seen], 0), np.max([one.max(axis=0) for one in seen], 0)
        middle, extent = (low + high) / 2, np.maximum(high - low, radius / 4)
        shape = np.array(world.size[:2]) / min(world.size[:2])
    scale = float(((shape - 2 * view.margin) / extent).min())
    frame = Rect(*(middle * scale - shape / 2).tolist(), *(middle * scale + shape / 2).tolist())
    return Camera(centre, scale, frame, None, lens.outline * scale, lens)


def _without_stragglers(recording: Recording, frames: range) -> NDArray[np.float64]:
    """Positions from a sample of the frames."""
    kept = []
    for index in np.unique(np.linspace(frames[0], frames[-1], _SAMPLED_FRAMES).round().astype(int)):
        points = recording.columns["positions"][recording.rows(index, index)]
        points = points[:: len(points) // _SAMPLED_ROWS + 1].astype(np.float64)
        if len(points):
            distance = np.linalg.norm(points - points.mean(axis=0), axis=1)
            # The slack keeps whole orbits together, and keeps stragglers that cost little room.
            kept.append(points[distance <= 1.06 * np.quantile(distance, 1 - _STRAGGLERS)])
    return np.concatenate(kept or [np.array([recording.world.size]) / 2])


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
