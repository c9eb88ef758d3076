"""Where a flock stands in the sky: turned, put in perspective, and near or far. Points are complex."""

from typing import Literal, NamedTuple

import numpy as np

from ...draw import Places, Reals, Rect, SeededRandom

Flight = Literal["overhead", "wheeling", "rising", "roosting", "paired", "distant"]
_STRETCH = (1.3, 1.08)
"""The flock is stretched by up to these factors, across and down, to fill its room."""


class Station(NamedTuple):
    room: Rect
    """In shares of the sky, with the flock's near end on the left."""
    recession: float
    """How much its far end dwindles."""
    size: float
    """A factor on the span of its birds."""
    share: float = 1
    """Of all the birds; the last station takes the rest."""
    climb: float = 0
    """How steeply it climbs from its far end, in radians."""
    funnel: bool = False
    """Whether its far end is drawn down to the horizon."""


FLIGHTS = {
    "overhead": [Station(Rect(-0.2, 0.02, 0.91, 0.92), recession=0.45, size=1.5)],
    "wheeling": [Station(Rect(0.08, 0.14, 0.92, 0.84), recession=0.3, size=1.05)],
    "rising": [Station(Rect(0.05, 0.07, 0.88, 0.9), recession=0.25, size=1.1, climb=0.35)],
    "roosting": [Station(Rect(0.06, 0.14, 0.9, 0.92), recession=0.15, size=1.05, funnel=True)],
    "paired": [
        Station(Rect(-0.06, 0.1, 0.58, 0.74), recession=0.25, size=1.1, share=0.68),
        Station(Rect(0.66, 0.5, 0.92, 0.82), recession=0.2, size=0.66),
    ],
    "distant": [Station(Rect(0.2, 0.3, 0.92, 0.87), recession=0.25, size=0.85)],
}


class RoomFit:
    """The scaling that fills a room with these points."""

    def __init__(self, points: Places, room: Rect) -> None:
        low, high = np.quantile([points.real, points.imag], (0.004, 0.996), axis=1)
        scale = (room.width, room.height) / np.maximum(high - low, 1e-3)
        self.scale = np.minimum(scale, np.multiply(_STRETCH, scale.min()))
        self.shift = (np.reshape(room, (2, 2)).mean(axis=0) - (low + high) / 2 * self.scale) @ (1, 1j)

    def __call__(self, points: Places) -> Places:
        return np.asarray(points.real * self.scale[0] + 1j * points.imag * self.scale[1] + self.shift)


class Staging:
    def __init__(self, flock: Places, station: Station, sky: Rect, side: int, random: SeededRandom) -> None:
        """The flock's far end is toward `side`."""
        self.station, self.sky, self.side = station, sky, side
        self.hands, self.turn = (
            (random.sign("hand"), random.sign("flip")),
            np.exp(1j * random("tilt", -0.15, 0.3)),
        )
        flock = flock[:: len(flock) // 20_000 + 1]
        self.first = RoomFit(self._turned(flock), Rect(-1, -1.2, 1, 0))
        room = Rect(*np.multiply(station.room, (sky.width, sky.height) * 2))
        receding, nearness = self._receding(flock)
        self.last, self.usual = RoomFit(receding, room), nearness.mean()
        self.ends = np.quantile(self.last(receding).real, (0.004, 0.996))

    def __call__(self, birds: Places) -> tuple[Places, Reals]:
        """Their places, and factors on their size."""
        receding, nearness = self._receding(birds)
        places, sky = self.last(receding), self.sky
        x, up = places.real, sky.height - places.imag
        if self.station.funnel:
            along = (x - self.ends[0]) / (np.ptp(self.ends) + 1e-9)
            aloft = 0.2 + 0.8 * np.cos(np.pi / 2 * (along / 0.55 - 0.82).clip(0, 1)) ** 1.5
            up, nearness = up * aloft + 0.015, nearness * aloft**0.55
        x = sky.left + x if self.side > 0 else sky.right - x
        return x + 1j * (sky.bottom - up), self.station.size * (nearness / self.usual) ** 0.85

    def _turned(self, birds: Places) -> Places:
        return np.asarray((birds.real * self.hands[0] + 1j * birds.imag * self.hands[1]) * self.turn)

    def _receding(self, birds: Places) -> tuple[Places, Reals]:
        offsets = self.first(self._turned(birds))
        nearness = 1 / (1 + self.station.recession * offsets.real.clip(-1, 1))
        return offsets * nearness * np.exp(1j * self.station.climb), nearness
