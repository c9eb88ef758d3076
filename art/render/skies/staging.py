"""Where a flock stands in the sky: turned, put in perspective, and clear of the land. Points are complex."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Rect
from .shore import Shore

Flight = Literal["wheeling", "passing", "roosting"]
_STRETCH = 1.35
"""The flock is stretched by up to this factor to fill the sky."""
_CLEAR = 0.085
"""The least sky between the flock and the land."""
_LARGEST = 0.36
"""The most sky that it may cover. Spread thinner, it would be a grey lump."""


class Fit:
    """The scaling that fills a room with these points."""

    def __init__(self, points: NDArray[Any], room: Rect) -> None:
        low, high = np.quantile([points.real, points.imag], (0.0005, 0.9995), axis=1)
        scale = (room.width, room.height) / np.maximum(high - low, 1e-3)
        self.scale = np.minimum(scale, _STRETCH * scale.min())
        self.shift = (np.reshape(room, (2, 2)).mean(axis=0) - (low + high) / 2 * self.scale) @ (1, 1j)

    def __call__(self, points: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(points.real * self.scale[0] + 1j * points.imag * self.scale[1] + self.shift)


class Staging:
    """The flock's far end sinks toward the lower side of the land."""

    def __init__(self, flock: NDArray[Any], shore: Shore, recession: float, flight: Flight) -> None:
        frame, flock = shore.frame, flock[:: len(flock) // 20_000 + 1]
        self.shore, self.flight, self.recession = shore, flight, recession * shore.side
        room = Rect(frame.left + 0.08, frame.top + 0.08, frame.right - 0.08, shore.horizon - _CLEAR)
        self.first, self.width = Fit(flock, room), room.width
        self.vanishing = (frame.left + frame.right) / 2 + 1j * room.bottom
        receding, _ = self._receding(flock)
        self.last = _clear_fit(receding, room, shore)
        if flight != "wheeling":
            wider = room.grown(0.3)
            room = room._replace(left=wider.left) if shore.side > 0 else room._replace(right=wider.right)
            leaving = _clear_fit(receding, room, shore)
            if np.ptp(leaving(receding).real) > 0.95 * room.width:  # Any shorter, it would graze the edge.
                self.last = leaving
        self.ends = np.quantile(shore.side * self.last(receding).real, (0.001, 0.999))

    def __call__(self, birds: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Their places, and their nearness, which is 1 in the middle."""
        receding, nearness = self._receding(birds)
        places = self.last(receding)
        if self.flight == "roosting":
            along = (self.shore.side * places.real - self.ends[0]) / (np.ptp(self.ends) + 1e-9)
            aloft = 0.14 + 0.86 * np.cos(np.pi / 2 * (along / 0.7 - 0.43).clip(0, 1)) ** 1.5
            ground = np.interp(self.shore.side * self.ends[1], self.shore.x, self.shore.skyline) - 0.012
            return places.real + 1j * (ground + (places.imag - ground) * aloft), nearness * aloft**0.55
        return places, nearness

    def _receding(self, birds: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        offsets = self.first(birds) - self.vanishing
        nearness = 1 / (1 + self.recession * (2 * offsets.real / self.width).clip(-1, 1))
        return offsets * nearness, nearness


def _clear_fit(flock: NDArray[Any], room: Rect, shore: Shore) -> Fit:
    for lifted in np.arange(0, 0.25, 0.02):
        fit = Fit(flock, room._replace(top=room.top + lifted / 4, bottom=room.bottom - lifted))
        placed = fit(flock)
        gap = np.quantile(np.interp(placed.real, shore.x, shore.outline) - placed.imag, 0.001)
        if gap > _CLEAR and _area(placed) < _LARGEST:
            break
    return fit


def _area(birds: NDArray[Any], cell: float = 0.03) -> float:
    counts = np.unique((birds / cell).round(), return_counts=True)[1]
    return float((counts > len(birds) / 5000).sum() * cell**2)
