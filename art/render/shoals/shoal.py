"""A shoal: its creatures, their ranks and the lines that their bodies follow. Points are complex numbers."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...marks import Rect
from ...recording import NOBODY, Frame
from ..style import Scene
from ..tracks import MOST_POINTS, follow, lot

Station = tuple[float, float, float]
"""A bell's place, ahead on the current and aside, and its radius."""
_JOINTS = 20
"""In each bell radius of a spine."""
SMALLEST = 0.006
"""The radius of a bell."""
_LARGEST_IN_FILM, _FEWEST_IN_FILM = 0.22, 14
"""Bodies come and go in a film, so a few would leave the water empty."""
_STIFF = 30
"""Joints in a bell."""


class Spine(NamedTuple):
    """The line that a body follows, back from its apex."""

    radius: float
    places: NDArray[Any]
    angles: NDArray[Any]

    def place(self, points: NDArray[Any]) -> NDArray[Any]:
        """From a body's own coordinates to the canvas."""
        at = points.real * _JOINTS
        joint = at.astype(np.intp).clip(0, len(self.places) - 2)
        part, ways = at - joint, np.exp(1j * self.angles)
        along, way = (row[joint] + (row[joint + 1] - row[joint]) * part for row in (self.places, ways))
        return np.asarray(along + 1j * self.radius * points.imag * way)


def spine_of(wake: NDArray[Any], heading: complex, radius: float, length: float, lean: float = 0) -> Spine:
    """`wake` runs back from the creature. The bell is stiff, and past the wake's end the spine runs on.

    A bell may `lean` out of its course, and then the body swings back to it.
    """
    steps = np.concatenate([[-1e-9 * heading], np.diff(wake)])
    steps = steps[steps != 0]
    back = np.arange(int((length + 1) * _JOINTS)) / _JOINTS
    angles = np.interp(back, np.cumsum(np.abs(steps)) / radius, np.unwrap(np.angle(steps)))
    angles += lean * np.cos(0.85 * back) * np.exp(-back / 6)
    angles[:_STIFF] = angles[:_STIFF].mean()
    angles = ndimage.gaussian_filter1d(angles, 0.6 * _JOINTS, mode="nearest")
    ways = np.exp(1j * angles)
    return Spine(radius, wake[0] + (np.cumsum(ways) - ways) * radius / _JOINTS, angles)


class Sizes(NamedTuple):
    largest: float
    hierarchy: float
    most: int

    def at(self, rank: Any) -> Any:
        return self.largest * rank**-self.hierarchy


class Place(NamedTuple):
    row: int
    spine: Spine
    leads: bool


class Shoal:
    """The creatures of a frame, ranked for life by how far they see."""

    def __init__(self, scene: Scene, frame: Frame, length: float, smoothing: int) -> None:
        self.scene, self.ids, self.length = scene, frame.ids, length
        farthest = scene.recording.individuals["ranges"].max(axis=1)
        self.merit = farthest + lot(scene.recording, np.arange(len(farthest)), "bodies.rank")
        self.lean = 1.7 * (lot(scene.recording, frame.ids, "bodies.lean") - 0.5)
        self.places = scene.camera.project(frame.positions) @ (1, 1j)
        self.headings = np.exp(1j * np.angle(frame.channels["heading"] @ (1, 1j)))
        self.tracks = follow(scene.recording, scene.frames, scene.camera, MOST_POINTS, smoothing)

    def steady(self, stations: list[Station], crowd: Sizes) -> Iterator[Place]:
        """For a film. Each keeps the size of its usual rank among the living, wherever it swims."""
        traits, last = self.scene.recording.individuals, max(self.scene.recording.recipe.last_step, 1)
        alive = (np.where(traits["death"] == NOBODY, last, traits["death"]) - traits["birth"]) / last
        alive /= 2  # A loop rests each creature for about half its time.
        order, rank = np.argsort(-self.merit, kind="stable"), np.empty(len(alive))
        rank[order] = np.cumsum(alive[order]) - alive[order]
        # Nothing keeps large bodies apart here, so they get smaller quickly.
        leaders = max(len(stations), _FEWEST_IN_FILM) if stations else 0
        radii = [min(stations[0][2], _LARGEST_IN_FILM) / (1 + n) ** 0.6 for n in range(leaders)]
        radii += crowd.at(np.arange(1.0, crowd.most + 1)).tolist()
        for row, place in enumerate(rank[self.ids]):
            if place < len(radii) and (radius := radii[int(place)]) >= SMALLEST:
                yield Place(row, self.spine(row, self.wake(row), radius), place < leaders)

    def spine(self, row: int, wake: NDArray[Any], radius: float) -> Spine:
        return spine_of(wake, self.headings[row], radius, self.length, self.lean[row] / (1 + 7 * radius))

    def wake(self, row: int) -> NDArray[Any]:
        tracks, wake = self.tracks, self.places[row : row + 1]
        for track in np.flatnonzero(tracks.ids == self.ids[row]):  # A vast recording's are only a sample.
            wake = tracks.points[tracks.starts[track] : tracks.starts[track + 1]][::-1] @ (1, 1j)
        return wake


def inside(points: NDArray[Any], frame: Rect) -> NDArray[Any]:
    """How far."""
    return np.minimum(frame.right - np.abs(points.real), frame.bottom - np.abs(points.imag))
