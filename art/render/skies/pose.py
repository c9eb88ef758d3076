"""A flock staged at one moment, and all that stays the same about each bird as it flies on.

Points are complex numbers.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter, map_coordinates

from ...marks import Rect
from ...recording import Recording
from ..dice import Dice
from ..tracks import Tracks, lot
from .birds import Birds
from .staging import FLIGHTS, Flight, Staging

_STROKE = 0.004
"""How far a bird flies on one beat of its wings."""
_CLOTTED = 8
"""Above this crowding, a fold is thinned."""


class Pose:
    def __init__(
        self, recording: Recording, tracks: Tracks, flight: Flight, strays: float, sky: Rect, side: int
    ) -> None:
        """`tracks` span two frames, and `side` is where the flock's far end lies."""
        self.ids, self.sky = tracks.ids, sky
        before, now = (tracks.points[at] @ (1, 1j) for at in (tracks.starts[:-1], tracks.ends))

        def chance(name: str) -> NDArray[np.float64]:
            return lot(recording, self.ids, f"flock.{name}")

        stations = FLIGHTS[flight]
        # A flock that parts does so along its length, and not cleanly.
        along = np.searchsorted(np.sort(now.real), now.real) / len(now) + 0.3 * (
            chance("party") - chance("parted")
        )
        self.party = np.searchsorted(np.cumsum([station.share for station in stations[:-1]]), along)
        self.stagings = [
            Staging(
                members if len(members := now[self.party == party]) else now,
                station,
                sky,
                side,
                Dice(recording.recipe.seed, f"flock.{party}"),
            )
            for party, station in enumerate(stations)
        ]
        self.places, size = self._staged(now, slice(None))
        heading = np.angle(self.places - self._staged(before, slice(None))[0])
        crowding = _crowding(self.places, size)
        self.drawn = chance("thinned") < (1 + np.square(crowding / _CLOTTED)) ** -0.31
        self.drawn &= chance("low") < (sky.bottom - self.places.imag) / 0.06  # None is cut off by the land.
        # Birds keep looser order where the flock is thin. A stray is also nearer, the farther it has strayed.
        astray = -np.log1p(-chance("far")) * (chance("stray") < strays)
        jostled = (0.0025 + 0.018 / (1 + crowding**2)) * np.sqrt(-np.log1p(-chance("jostle")) * size)
        self.scatter = (jostled + 0.011 * size * astray**1.4) * np.exp(2j * np.pi * chance("way"))
        size *= (0.72 + 0.65 * chance("size") ** 2) * (1 + 0.04 * size * astray**2)
        self.size = size / np.hypot(1, size / 20)
        # Neighbours bank together, so dark bands cross the flock where it shows its wings.
        self.bank = 0.8 + 0.5 * np.sin(2 * heading + 9 * self.places.real) + 0.7 * (chance("bank") - 0.5)
        self.heading = np.exp(1j * (heading + 0.5 * (chance("heading") - 0.5)))
        self.beat = chance("beat")

    def birds(self, tracks: Tracks, span: Any, opacity: Any) -> Birds:
        """The birds at the one frame of `tracks`. Those outside the sky are left out."""
        own = np.searchsorted(self.ids[:-1], tracks.ids)
        places, _ = self._staged(tracks.points @ (1, 1j), own)
        beat = self.beat[own] + np.abs(places - self.places[own]) / _STROKE
        places += self.scatter[own]
        x, y, size = places.real, places.imag, self.size[own]
        seen = (x > self.sky.left) & (x < self.sky.right) & (y > self.sky.top) & (y < self.sky.bottom - 0.01)
        seen &= self.drawn[own]
        return Birds(
            *(column[seen, None].astype(np.complex64) for column in (places, self.heading[own])),
            *(
                column[seen, None].astype(np.float32)
                for column in (self.bank[own], beat, span * size, opacity * size.clip(0.7, 1.15))
            ),
        )

    def _staged(self, points: NDArray[Any], own: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        places, size = points.copy(), np.empty(len(points))
        for party, staging in enumerate(self.stagings):
            members = self.party[own] == party
            places[members], size[members] = staging(places[members])
        return places, size


def _crowding(birds: NDArray[Any], size: NDArray[Any]) -> NDArray[Any]:
    """For each bird, how much ink lies round it: about 1 at the rim of a thin lobe."""
    offsets = birds - birds.mean()
    cells = (np.array([offsets.real, offsets.imag]) / 0.01 + 200).clip(0, 400)
    ink = np.histogram2d(cells[0], cells[1], 401, [(-0.5, 400.5)] * 2, weights=size**2)[0]
    return np.asarray(map_coordinates(gaussian_filter(ink, 1.5), cells, order=1) / 10)
