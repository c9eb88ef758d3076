"""The outlines that a garden is kept to, and the mounts that are cut to them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from ...marks import Rect
from ..burin import GOLD, Burin, Places
from .initial import Face, Initial, Tooling

BedName = Literal["sheet", "roundel", "oval", "mandorla", "panel", "octagon", "arch", "quatrefoil", "shield"]
_CELL, _BAND, _RULE = 0.002, 0.022, 0.035


def _panel(x: Any, y: Any) -> Any:
    return np.minimum(0.345 - x, 0.45 - np.abs(y))


def _arch(x: Any, y: Any) -> Any:
    return np.minimum(0.5 - np.hypot(x + 0.15, np.minimum(y + 0.04, 0)), 0.48 - y)


def _oval(x: Any, y: Any) -> Any:
    across, down = 0.37, 0.49
    out = np.hypot(x / across, y / down) + 1e-9
    return (1 - out) * out / (np.hypot(x / across**2, y / down**2) + 1e-9)


def _shield(x: Any, y: Any) -> Any:
    return np.minimum(
        0.56 - np.hypot(x + 0.2, np.maximum(y + 0.02, 0)),
        np.minimum(np.hypot(x - 0.19, y + 0.76) - 0.36, y + 0.5),
    )


def _quatrefoil(x: Any, y: Any) -> Any:
    lobes = np.maximum(0.235 - np.hypot(x - 0.185, y), 0.235 - np.hypot(x, np.abs(y) - 0.285))
    return np.maximum(lobes, np.minimum(0.3 - x, 0.36 - np.abs(y)))


_DEPTHS: dict[BedName, Callable[[Any, Any], Any]] = {
    "sheet": lambda x, y: np.ones_like(x),
    "roundel": lambda x, y: 0.4 - np.hypot(x, y),
    "oval": _oval,
    "panel": _panel,
    "arch": _arch,
    "mandorla": lambda x, y: 0.6 - np.hypot(x + 0.215, y),
    "octagon": lambda x, y: np.minimum(_panel(x - 0.04, 0.9 * y), (0.7 - x - np.abs(y)) / np.sqrt(2)),
    "quatrefoil": _quatrefoil,
    "shield": _shield,
}


@dataclass(frozen=True)
class Bed:
    name: BedName
    tooling: Tooling

    @property
    def mounted(self) -> bool:
        return self.name != "sheet"

    def depth_at(self, places: Places) -> Any:
        """About how far inside the bed each place lies. Outside it is negative."""
        return _DEPTHS[self.name](np.abs(places.real), places.imag)

    def mount(self, burin: Burin, frame: Rect, floor: Face, mat: Face, band: Face, height: float) -> None:
        """A floor under the plants, and over them a mat with a gilt frame and a tooled border."""
        across, down = (np.arange(-0.52, 0.52, _CELL / side) * side for side in (frame.width, frame.height))
        places = across + 1j * down[:, None]
        depth = self.depth_at(places)

        def shape(depths: Any) -> Initial:
            return Initial(depths.astype(np.float32), places[0, 0], complex(_CELL, _CELL))

        window = shape(depth).outlines(0)
        beyond = 9 * np.array([1 + 1j, 1j - 1, -1 - 1j, 1 - 1j, 1 + 1j]).repeat(2)
        if sum((line[:-1].conjugate() * line[1:]).imag.sum() for line in window) > 0:
            beyond = beyond.conjugate()
        burin.flood(window, floor.ink, floor.tone, -1)
        burin.flood([beyond, *window], mat.ink, mat.tone, height)
        shape(_BAND / 2 - np.abs(depth + _BAND / 2 - _CELL)).cut(burin, band, 1, height)
        page = np.minimum(frame.right - np.abs(places.real), frame.bottom - np.abs(places.imag)) - _RULE
        margin = np.minimum(page, -depth - _BAND)
        for inset, width in ((0.004, 0.0022), (0.01, 0.0007)):
            for line in shape(page).outlines(inset - 0.012):
                burin.stroke(line, width, GOLD, mat.chasing, height)
        shape(margin).tool(burin, self.tooling, mat.chasing, 0.003, 0.045, 0.002, height)
