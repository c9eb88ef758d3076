"""A shape, such as the mask that a run started from, cut as an engraver would cut an initial."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...recording import Recording
from ..burin import GOLD, HAIR, LIGHT, Burin, Places
from ..camera import Camera
from ..isolines import trace

Tooling = Literal["scrolls", "rays", "trellis", "stars"]
_STAR = (np.exp(2j * np.pi * np.arange(17) / 16) * np.resize([1, 0.24, 0.6, 0.24], 17)).repeat(2)
_LEAFLET = np.array([0, 0.3 + 0.17j, 0.62 + 0.19j, 1, 1, 0.62 - 0.19j, 0.3 - 0.17j, 0])
_ROSETTE = np.exp(2j * np.pi * np.arange(7) / 7)[:, None]
_RIM, _PUNCH = 0.0042, 0.0013
_MOST_SCROLLS, _SAMPLES, _SHADOWS = 1500, 1600, 22


class Face(NamedTuple):
    ink: int
    tone: float
    chasing: float
    """The tone of its tooling, which is gold."""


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
        smooth = gaussian_filter(cells, 1.7)
        depth = (smooth + max(0.9, 0.8 - smooth.max())) * np.abs(cell).min()
        corner = middle - cell * (np.array(inside.shape[::-1]) - 1) / 2
        return cls(depth.astype(np.float32), complex(*corner), complex(*cell))

    def depth_at(self, places: Any) -> NDArray[np.float32]:
        from scipy.ndimage import map_coordinates

        offsets = places - self.corner
        cells = [offsets.imag / self.cell.imag, offsets.real / self.cell.real]
        return map_coordinates(self.depth, cells, order=1, cval=-1)

    def outlines(self, depth: float) -> list[Places]:
        """The closed lines that lie this far inside."""
        from scipy.ndimage import gaussian_filter1d

        lines = trace(np.clip(1 + (self.depth - depth) * 8, 0.5, 1.5))
        places = self.corner + lines.points @ (self.cell.real, 1j * self.cell.imag)
        loops = (line[:-1] for line in np.split(places, lines.starts[1:]) if len(line) > 6)
        smooth = (gaussian_filter1d(loop, 3, mode="wrap") for loop in loops)
        return [np.r_[loop[::2], loop[0]] for loop in smooth]

    def shade(self, burin: Burin, reach: float, opacity: float, height: float) -> None:
        """A soft shadow, which dies away at `reach` beyond the outline."""
        for share in np.linspace(1, 0.1, _SHADOWS) ** 1.5:
            outlines = [line - 0.2 * LIGHT * reach * share for line in self.outlines(-reach * share)]
            burin.flood(outlines, 0, 0, height, 1 - (1 - opacity) ** (1 / _SHADOWS))

    def cut(self, burin: Burin, face: Face, scroll: float, height: float) -> None:
        """A gold rim round a burnished face, which is chased with scrolls."""
        rim = min(_RIM, max(0.25 * float(self.depth.max()), abs(self.cell) / 4))
        burin.flood(self.outlines(-0.35 * rim), GOLD, 0.1, height)
        burin.flood(self.outlines(rim / 2), face.ink, face.tone, height)
        rows, columns = self.depth.shape
        across = np.linspace(0, columns, _SAMPLES) * self.cell.real
        down = np.linspace(0, 1, min(int(abs(rows * self.cell.imag) / rim * 3) + 2, _SAMPLES))
        grid = self.corner + across + 1j * rows * self.cell.imag * down[:, None]
        row, column = np.nonzero(np.diff(self.depth_at(grid) > rim, axis=1))
        sheen = face.tone + 0.09 * np.cos(7 * down[row[::2]] - 2.2)
        burin.stroke(grid[row, column].reshape(-1, 2), rim * 0.7, face.ink, sheen, height)
        for line in self.outlines(rim):
            burin.stroke(line, rim * 0.6, GOLD, 0.26, height)
        for line in self.outlines(rim / 2):
            burin.stroke(line, rim, GOLD, 0.54, height)
            burin.stroke(line + 0.2 * rim * LIGHT, 0.22 * rim, GOLD, 0.76, height)
        self._chase(burin, face.chasing, 1.7 * rim, scroll, _PUNCH, height)

    def tool(
        self,
        burin: Burin,
        tooling: Tooling,
        tone: float,
        inset: float,
        size: float,
        fine: float,
        height: float,
    ) -> None:
        """A gold pattern, `inset` from the outline. `size` is its repeat and `fine` its least detail."""
        thickest = float(self.depth.max())
        along, number = np.linspace(-1.5, 1.5, 3001), np.arange(-64, 64)[:, None]

        def rule(lines: Any, inset: float, width: float) -> None:
            line, end = np.nonzero(np.diff(self.depth_at(lines) > inset, axis=1, prepend=False, append=False))
            burin.stroke(lines[line, end.clip(max=len(along) - 1)].reshape(-1, 2), width, GOLD, tone, height)

        if tooling == "scrolls":
            self._chase(burin, tone, inset, size, fine, height)
        elif tooling == "rays":
            lines = along * np.exp(1j * np.pi * number / len(number))
            rule(lines[::2], inset, 1.1 * fine)
            rule(lines[1::2], inset + 6 * fine, 0.4 * fine)
        else:
            mesh, trellis = min(size, max(0.55 * thickest, 0.012)), tooling == "trellis"
            row, column = (axis.ravel() for axis in np.mgrid[-64:65, -64:65])
            for slope in (0.5 + 0.7j, -0.5 + 0.7j) if trellis else ():
                rule(mesh * (number + 0.5) + along * slope, inset, 0.55 * fine)
            for line in self.outlines(inset) if trellis else ():
                burin.stroke(line, 0.8 * fine, GOLD, tone, height)
            at = mesh * (column + row % 2 / 2 + 0.7j * row)
            radius = mesh * np.where(row % 2, *((0.22, 0.22) if trellis else (0.13, 0.36)))
            fits = self.depth_at(at) > radius + inset
            burin.fill(at[fits, None] + radius[fits, None] * _STAR, GOLD, tone, height)

    def _chase(
        self, burin: Burin, tone: float, inset: float, largest: float, least: float, height: float
    ) -> None:
        """Gold scrolls in the largest circles that fit, and punched dots between them."""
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
            places, room = places[room > least], room[room > least]
            if radius < 3 * least:
                burin.dot(at, 0.5 * radius, GOLD, tone + 0.07, height)
                continue
            turns = 1.2 + np.sqrt(radius / least) / 5
            shrinking = np.interp(along * turns, [0, 0.7, turns], [0.97, 0.92, 0.1])
            scroll = radius * facing * shrinking * np.exp(2j * np.pi * hand * turns * along)
            burin.stroke(at + scroll, HAIR + 0.03 * radius, GOLD, tone, height)
            burin.dot(at + scroll[-1], 0.07 * radius, GOLD, tone, height)
            if radius > 5 * least:
                root = scroll[0:22:2]
                axis = root * np.exp(2.25j * hand) * 0.42
                burin.fill((at + root)[:, None] + axis[:, None] * _LEAFLET, GOLD, tone, height)
                burin.fill(
                    at + scroll[-1] + 0.3 * radius * _ROSETTE * (0.3 + 0.7 * _LEAFLET), GOLD, tone, height
                )
