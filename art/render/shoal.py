"""A shoal: which creatures get a body, how large it is and where it lies. Points are complex numbers."""

from collections.abc import Callable, Iterator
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
_CANDIDATES = 3000
"""The most creatures that are offered a body."""
_CELLS = 160
"""To the canvas unit, in the map of the room that is left."""
_GAP = 0.014
"""The least between two bodies."""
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


def spine_of(wake: NDArray[Any], heading: complex, radius: float, length: float) -> Spine:
    """`wake` runs back from the creature. The bell is stiff, and past the wake's end the spine runs on."""
    steps = np.concatenate([[-1e-9 * heading], np.diff(wake)])
    steps = steps[steps != 0]
    back = np.arange(int((length + 1) * _JOINTS)) / _JOINTS
    angles = np.interp(back, np.cumsum(np.abs(steps)) / radius, np.unwrap(np.angle(steps)))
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


class Shoal:
    """The creatures of a frame, ranked for life by how far they see. Each way to size them yields rows."""

    def __init__(self, scene: Scene, frame: Frame, length: float, smoothing: int) -> None:
        self.scene, self.ids, self.length = scene, frame.ids, length
        farthest = scene.recording.individuals["ranges"].max(axis=1)
        self.merit = farthest + lot(scene.recording, np.arange(len(farthest)), "bodies.rank")
        self.places = scene.camera.project(frame.positions) @ (1, 1j)
        self.headings = np.exp(1j * np.angle(frame.channels["heading"] @ (1, 1j)))
        self.tracks = follow(scene.recording, scene.frames, scene.camera, MOST_POINTS, smoothing)

    def packed(self, sizes: Sizes, outline: Callable[[int, Spine], Any]) -> Iterator[tuple[int, Spine]]:
        """For a still. Each size goes to a creature with room for it, so no `outline` touches another."""
        frame, back = self.scene.camera.frame, np.arange(0.9, self.length, 0.5)
        rows = np.argsort(-self.merit[self.ids], kind="stable")[:_CANDIDATES]
        reach = np.linspace(0, sizes.largest * self.length, 80)
        courses, swum = self._courses(rows, reach)
        free = np.ones((round(frame.height * _CELLS), round(frame.width * _CELLS)), bool)

        def cells(points: NDArray[Any]) -> tuple[Any, Any]:
            y, x = ((points.imag - frame.top) * _CELLS), ((points.real - frame.left) * _CELLS)
            return y.astype(np.intp).clip(0, len(free) - 1), x.astype(np.intp).clip(0, free.shape[1] - 1)

        rank, radius, room = 1, sizes.largest, np.full(free.shape, np.inf)
        while len(rows) and rank <= sizes.most and (rank == 1 or radius >= _SMALLEST):
            at = back * radius / reach[1]
            joint = at.astype(np.intp)
            middles = courses[:, joint] + (courses[:, joint + 1] - courses[:, joint]) * (at - joint)
            # Tentacles may fade into the margin, but not a bell.
            to_frame = inside(middles, frame) - CLEARANCE - radius * (1.2 - 1.4 * (back / self.length) ** 2)
            spare = np.minimum(to_frame, room[cells(middles)] - _GAP - 1.2 * radius).min(axis=1)
            if swum.max() > reach[-1] / 2:  # Prefer those that have swum far enough to have a curve.
                spare = np.minimum(spare, swum - 0.5 * radius * self.length)
            if spare.max() < 0 and (rank > 1 or radius > 0.8 * sizes.largest):
                radius *= 0.94
                continue
            if rank == 1:  # The more it outranks the rest, the nearer it is to the middle.
                best = int(np.argmax(spare >= min(spare.max(), spare.max() * sizes.hierarchy / 2)))
                lead = middles[best]
            else:  # The rest keep to its stream, but not too close to each other.
                astray = np.abs(((middles[:, 0] - lead[0]) * np.exp(-1j * np.angle(lead[-1] - lead[0]))).imag)
                best = int(np.argmax(np.where(spare < 0, -np.inf, np.minimum(spare, 0.05) - 0.15 * astray)))
            row, spine = rows[best], self._spine(rows[best], radius)
            rows, courses, swum = (np.delete(column, best, axis=0) for column in (rows, courses, swum))
            taken = cells(outline(row, spine))
            if room[taken].min() > _GAP:
                yield row, spine
                free[taken] = False
                room, rank = ndimage.distance_transform_edt(free) / _CELLS, rank + 1
            radius = min(0.99 * radius, sizes.at(rank))

    def _courses(self, rows: NDArray[Any], reach: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """The points at each `reach` behind each creature, and the length of its wake."""
        courses, swum = np.empty((len(rows), len(reach)), complex), np.empty(len(rows))
        for n, row in enumerate(rows):
            wake = self._wake(row)
            gone = np.append(0, np.cumsum(np.abs(np.diff(wake))))
            onward = np.exp(1j * np.angle(wake[-1] - wake[-2])) if len(wake) > 1 else -self.headings[row]
            courses[n], swum[n] = np.interp(reach, gone, wake) + onward * (reach - gone[-1]).clip(0), gone[-1]
        return courses, swum

    def steady(self, sizes: Sizes) -> Iterator[tuple[int, Spine]]:
        """For a film. Each keeps the size of its usual rank among the living, and bodies may cross."""
        traits, last = self.scene.recording.individuals, max(self.scene.recording.recipe.last_step, 1)
        alive = (np.where(traits["death"] == NOBODY, last, traits["death"]) - traits["birth"]) / last
        # Want of room shrinks nobody here, so large bodies need a steep hierarchy or they would pile up.
        sizes = sizes._replace(hierarchy=max(sizes.hierarchy, 5 * sizes.largest))
        alive /= 2  # A loop rests each creature for about half its time.
        order, rank = np.argsort(-self.merit, kind="stable"), np.empty(len(alive))
        rank[order] = 1 + np.cumsum(alive[order]) - alive[order]
        for row, place in enumerate(rank[self.ids]):
            if place < sizes.most + 1 and sizes.at(place) >= _SMALLEST:
                yield row, self._spine(row, sizes.at(place))

    def _spine(self, row: int, radius: float) -> Spine:
        return spine_of(self._wake(row), self.headings[row], radius, self.length)

    def _wake(self, row: int) -> NDArray[Any]:
        tracks, wake = self.tracks, self.places[row : row + 1]
        for track in np.flatnonzero(tracks.ids == self.ids[row]):  # A vast recording's are only a sample.
            wake = tracks.points[tracks.starts[track] : tracks.starts[track + 1]][::-1] @ (1, 1j)
        return wake


def inside(points: NDArray[Any], frame: Rect) -> NDArray[Any]:
    """How far."""
    return np.minimum(frame.right - np.abs(points.real), frame.bottom - np.abs(points.imag))
