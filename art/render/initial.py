"""The mask that a run started from, cut as an engraver would cut an initial."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..recording import Recording
from .burin import HAIR, LIGHT, Burin, Form, Places
from .camera import Camera
from .isolines import trace

_LEAFLET, _PETAL = Form(0.19, 1.2, 1, True), Form(0.26, 1.7, 0.7, False)
_ROSETTE = np.exp(2j * np.pi * np.arange(7) / 7)
_RIM, _PUNCH = 0.0042, 0.0013
_MOST_SCROLLS, _SAMPLES = 1500, 1600


class Face(NamedTuple):
    ink: int
    tone: float
    chasing: float
    """The tone of the scrolls, which are in the rim's ink."""


@dataclass(frozen=True)
class Initial:
    depth: NDArray[np.float32]
    """For each cell, how far inside the outline it lies, in canvas units. Outside it is negative."""
    corner: complex
    cell: complex
    """The width and height of a cell."""

    @classmethod
    def of(cls, recording: Recording, camera: Camera) -> Self | None:
        """None unless the run began from one mask, in a plane."""
        from scipy.ndimage import distance_transform_edt, gaussian_filter

        start: dict[str, Any] = recording.recipe.start
        size = np.array(recording.world.size)
        if start.get("shape") != "mask" or start["fold"] > 1 or start["mirror"] or camera.lens:
            return None
        digits = np.array([np.frombuffer(row.encode(), np.uint8) for row in start["mask"].split()])
        inside = np.pad(2 * (digits - ord("0")) > digits.max() - ord("0"), max(digits.shape) // 4 + 4)
        cell = (
            2
            * start["radius"]
            * size.min()
            / max(digits.shape)
            * camera.scale
            * np.array(start["stretch"][:2])
        )
        if not cell.all():
            return None
        middle = camera.project(size / 2 + np.array(start["offset"][:2]) * size.min())
        cells = np.where(inside, distance_transform_edt(inside) - 0.5, 0.5 - distance_transform_edt(~inside))
        # Smoothing takes out the cells' steps, and a little weight keeps it from taking hairlines too.
        depth = (gaussian_filter(cells, 1.3) + 0.9) * np.abs(cell).min()
        corner = middle - cell * (np.array(inside.shape[::-1]) - 1) / 2
        return cls(depth.astype(np.float32), complex(*corner), complex(*cell))

    def depth_at(self, places: Any) -> NDArray[np.float32]:
        from scipy.ndimage import map_coordinates

        offsets = places - self.corner
        cells = [offsets.imag / self.cell.imag, offsets.real / self.cell.real]
        return map_coordinates(self.depth, cells, order=1, cval=-1)

    def shadow_at(self, places: Any) -> NDArray[np.float32]:
        """1 beside the outline, and 0 well away from it."""
        return np.clip(1 + self.depth_at(places) / (0.15 * len(self.depth) * abs(self.cell.imag)), 0, 1)

    def outlines(self, depth: float) -> list[Places]:
        """The closed lines that lie this far inside."""
        from scipy.ndimage import gaussian_filter1d

        lines = trace(np.clip(1 + (self.depth - depth) * 8, 0.5, 1.5))
        places = self.corner + lines.points @ (self.cell.real, 1j * self.cell.imag)
        loops = (line[:-1] for line in np.split(places, lines.starts[1:]) if len(line) > 6)
        smooth = (gaussian_filter1d(loop, 3.5, mode="wrap") for loop in loops)
        return [np.r_[loop[::3], loop[0]] for loop in smooth]

    def cut(self, burin: Burin, ink: int, face: Face, scroll: float, height: float) -> None:
        """A bevelled rim of `ink` round a burnished face, which is chased with scrolls."""
        rim = min(_RIM, max(0.25 * float(self.depth.max()), abs(self.cell) / 4))
        for line in self.outlines(0):
            burin.stroke(line, rim * 1.1, ink, 0.04, height)
        # A loop thins strokes one by one, so broad ones lie under the face and keep it whole.
        for depth in np.geomspace(rim, max(float(self.depth.max()), rim), 9):
            for line in self.outlines(depth):
                burin.stroke(line, 1.6 * depth, face.ink, face.tone, height)
        rows, columns = self.depth.shape
        across = np.linspace(0, columns, _SAMPLES) * self.cell.real
        down = np.linspace(0, 1, min(int(abs(rows * self.cell.imag) / rim * 3) + 2, _SAMPLES))
        grid = self.corner + across + 1j * rows * self.cell.imag * down[:, None]
        row, column = np.nonzero(np.diff(self.depth_at(grid) > rim / 2, axis=1))
        sheen = face.tone + 0.12 * np.cos(5.4 * down[row[::2]] - 1.4)
        rules = grid[row, column].reshape(-1, 2)
        burin.stroke(rules, rim * 0.8, face.ink, sheen + 0.03, height)
        burin.stroke(rules, rim * 0.07, face.ink, sheen - 0.17, height)
        for line in self.outlines(1.2 * rim):
            burin.stroke(line, rim * 0.24, ink, face.chasing, height)
        for line in self.outlines(rim / 2):
            facets = np.stack([line[:-1], line[1:]], axis=1)
            slope = self.depth_at(facets - LIGHT * rim / 2) - self.depth_at(facets + LIGHT * rim / 2)
            burin.stroke(facets, rim, ink, 0.68 + 0.24 * slope.mean(axis=1) / rim, height)
        self._chase(burin, ink, face.chasing, 1.9 * rim, scroll, height)

    def _chase(
        self, burin: Burin, ink: int, tone: float, inset: float, largest: float, height: float
    ) -> None:
        """Scrolls in the largest circles that fit, and punched dots between them."""
        row, column = np.nonzero(self.depth > inset)
        places = self.corner + column * self.cell.real + 1j * row * self.cell.imag
        room, along = self.depth[row, column].astype(float) - inset, np.linspace(0, 1, 40)
        for number in range(_MOST_SCROLLS):
            if not len(room):
                break
            radius = min(float(room.max()), largest)
            # Of the places with room enough, the tightest, so that each scroll touches its neighbours.
            at = places[np.where(room >= radius, room, np.inf).argmin()]
            hand, facing = (-1) ** number, np.exp(2.4j * number)
            room = np.minimum(room, np.abs(places - at) - radius)
            places, room = places[room > _PUNCH], room[room > _PUNCH]
            if radius < 3 * _PUNCH:
                burin.dot(at, 0.5 * radius, ink, tone + 0.07, height)
                continue
            turns = 1.2 + np.sqrt(radius / _PUNCH) / 5
            shrinking = np.interp(along * turns, [0, 0.7, turns], [0.97, 0.92, 0.1])
            scroll = radius * facing * shrinking * np.exp(2j * np.pi * hand * turns * along)
            burin.stroke(at + scroll, HAIR + 0.03 * radius, ink, tone, height)
            burin.dot(at + scroll[-1], 0.1 * radius, ink, tone, height)
            if radius > 7 * _PUNCH:
                root = scroll[0:22:2]
                axis = root * np.exp(2.25j * hand) * 0.42
                burin.blades(at + root, axis, 0.2 * hand, _LEAFLET, ink, tone + 0.1, height)
                burin.blades(at + scroll[-1], 0.3 * radius * _ROSETTE, 0, _PETAL, ink, 0.8, height)
                burin.dot(at + scroll[-1], 0.06 * radius, ink, 0.2, height)
