"""A shoal: which creatures get a body, how large it is and where it lies. Points are complex numbers."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..marks import Rect
from ..recording import NOBODY, Frame
from .style import Scene
from .tracks import MOST_POINTS, follow, lot

CLEARANCE = 0.05
"""Bells keep this far from the frame, and whatever comes nearer fades out."""
_JOINTS = 20
"""In each bell radius of a spine."""
_SMALLEST = 0.006
"""The radius of a bell."""
_PATIENCE = 500
"""The size on offer has halved when this many creatures have been tried."""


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


def spine_of(wake: NDArray[Any], heading: complex, radius: float, length: float) -> Spine:
    """`wake` runs back from the creature. The bell is stiff, and past the wake's end the spine runs on."""
    steps = np.concatenate([[-1e-9 * heading], np.diff(wake)])
    steps = steps[steps != 0]
    back = np.arange(int((length + 1) * _JOINTS)) / _JOINTS
    angles = np.interp(back, np.cumsum(np.abs(steps)) / radius, np.unwrap(np.angle(steps)))
    angles[:_JOINTS] = angles[:_JOINTS].mean()
    angles = ndimage.gaussian_filter1d(angles, 0.4 * _JOINTS, mode="nearest")
    ways = np.exp(1j * angles)
    return Spine(radius, wake[0] + (np.cumsum(ways) - ways) * radius / _JOINTS, angles)


class Sizes(NamedTuple):
    largest: float
    hierarchy: float
    most: int

    def at(self, rank: Any) -> Any:
        return self.largest * rank**-self.hierarchy


class Shoal:
    """The creatures of a frame, ranked for life by how far they see. Each way to size them yields rows."""

    def __init__(self, scene: Scene, frame: Frame, length: float, smoothing: int) -> None:
        self.scene, self.ids, self.length = scene, frame.ids, length
        farthest = scene.recording.individuals["ranges"].max(axis=1)
        self.merit = farthest + lot(scene.recording, np.arange(len(farthest)), "bodies.rank")
        self.places = scene.camera.project(frame.positions) @ (1, 1j)
        self.headings = np.exp(1j * np.angle(frame.channels["heading"] @ (1, 1j)))
        self.tracks = follow(scene.recording, scene.frames, scene.camera, MOST_POINTS, smoothing)

    def packed(self, sizes: Sizes) -> Iterator[tuple[int, Spine]]:
        """For a still. After the first, a creature gets a body only if it clears the frame and the rest."""
        frame, back = self.scene.camera.frame.grown(-CLEARANCE), np.arange(0.8, self.length, 0.5)
        rank, discs, girths = 1, np.zeros(0, complex), np.zeros(0)
        for tried, row in enumerate(np.argsort(-self.merit[self.ids], kind="stable")):
            radius = sizes.at(rank) / (1 + tried / _PATIENCE)
            if rank > sizes.most or (rank > 1 and radius < _SMALLEST):
                return
            middle = self.places[row] - self.headings[row] * radius * np.array([1, 2.3, 3.6])
            to_frame = (inside(middle, frame) + radius * np.array([0, 0.3, 0.3])).min()
            if rank == 1 or min(to_frame, (np.abs(middle[:, None] - discs) - girths).min()) >= radius:
                spine, rank = self._spine(row, radius), rank + 1
                discs = np.append(discs, spine.place(back + 0j))
                girths = np.append(girths, 0.01 + radius * (1.1 - 0.4 * back / self.length))
                yield row, spine

    def steady(self, sizes: Sizes) -> Iterator[tuple[int, Spine]]:
        """For a film. Each keeps the size of its usual rank among the living, and bodies may cross."""
        traits, last = self.scene.recording.individuals, max(self.scene.recording.recipe.last_step, 1)
        alive = (np.where(traits["death"] == NOBODY, last, traits["death"]) - traits["birth"]) / last
        alive /= 2  # A loop rests each creature for about half its time.
        order, rank = np.argsort(-self.merit, kind="stable"), np.empty(len(alive))
        rank[order] = 1 + np.cumsum(alive[order]) - alive[order]
        for row, place in enumerate(rank[self.ids]):
            if place < sizes.most + 1 and sizes.at(place) >= _SMALLEST:
                yield row, self._spine(row, sizes.at(place))

    def _spine(self, row: int, radius: float) -> Spine:
        tracks, wake = self.tracks, self.places[row : row + 1]
        for track in np.flatnonzero(tracks.ids == self.ids[row]):  # A vast recording's are only a sample.
            wake = tracks.points[tracks.starts[track] : tracks.starts[track + 1]][::-1] @ (1, 1j)
        return spine_of(wake, self.headings[row], radius, self.length)


def inside(points: NDArray[Any], frame: Rect) -> NDArray[Any]:
    """How far."""
    return np.minimum(frame.right - np.abs(points.real), frame.bottom - np.abs(points.imag))
