"""A flock staged at one moment, and all that stays the same about each bird as it flies on.

Points are complex numbers.
"""

from collections.abc import Callable

import numpy as np

from ...draw import (
    Amounts,
    Doubles,
    Integers,
    Places,
    Reals,
    Recording,
    Rect,
    SeededRandom,
    Tracks,
    bilinear,
    gaussian_blur,
    lot,
)
from .birds import Birds
from .staging import FLIGHTS, Flight, Staging

_WHEEL = 3
"""In a loop each bird flies round a circle, whose radius is so many frames of its flight."""
_STROKE = 0.004
"""How far a bird flies on one beat of its wings."""
_CLOTTED = 8
"""Above this crowding, some of a fold's birds are spread beside it, and some are left out."""


class StagedFlock:
    def __init__(
        self, recording: Recording, tracks: Tracks, flight: Flight, strays: float, sky: Rect, side: int
    ) -> None:
        """`tracks` span two frames, and `side` is where the flock's far end lies."""
        self.ids, self.sky = tracks.ids, sky
        before, now = (tracks.points[at] @ (1, 1j) for at in (tracks.starts[:-1], tracks.ends))

        def chance(name: str) -> Doubles:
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
                SeededRandom(recording.recipe.seed, f"flock.{party}"),
            )
            for party, station in enumerate(stations)
        ]
        self.places, size = self._staged(now, slice(None))
        self.velocity = self.places - self._staged(before, slice(None))[0]
        heading = np.angle(self.velocity)
        crowding = _crowding(self.places, size)
        surplus = chance("thinned") * (1 + np.square(crowding / _CLOTTED)) ** 0.42
        self.drawn = surplus < 1.3
        self.drawn &= chance("low") < (sky.bottom - self.places.imag) / 0.06  # None is cut off by the land.
        # Birds keep looser order where the flock is thin. A stray is also nearer, the farther it has strayed.
        astray = -np.log1p(-chance("far")) * (chance("stray") < strays)
        jostled = (0.003 + 0.018 / (1 + crowding**2) + 0.018 * (surplus > 1)) * np.sqrt(
            -np.log1p(-chance("jostle")) * size
        )
        self.scatter = (jostled + 0.011 * size * astray**1.4) * np.exp(2j * np.pi * chance("way"))
        size *= (0.72 + 0.65 * chance("size") ** 2) * (1 + 0.04 * size * astray**2)
        self.size = size / np.hypot(1, size / 20)
        # Neighbours bank together, so dark bands cross the flock where it shows its wings.
        self.bank = 0.8 + 0.5 * np.sin(2 * heading + 9 * self.places.real) + 0.7 * (chance("bank") - 0.5)
        self.heading = np.exp(1j * (heading + 0.5 * (chance("heading") - 0.5)))
        self.beat = chance("beat")

    def birds(self, tracks: Tracks, span: Amounts, opacity: Amounts) -> Callable[[float, float], Birds]:
        """Those in the sky at the one frame of `tracks`, after a share of a turn and so many wing beats."""
        own = np.searchsorted(self.ids[:-1], tracks.ids)
        places, _ = self._staged(tracks.points @ (1, 1j), own)
        beat = self.beat[own] + np.abs(places - self.places[own]) / _STROKE
        places += self.scatter[own]
        size, drawn, inward = self.size[own], self.drawn[own], 1j * _WHEEL * self.velocity[own]
        heading = self.heading[own].astype(np.complex64)
        rest = np.array([self.bank[own], beat % 1, span * size, opacity * size.clip(0.7, 1.15)], np.float32)

        def after(turn: float, beats: float) -> Birds:
            wheeled, sky = np.exp(2j * np.pi * turn), self.sky
            now = places + inward * (1 - wheeled)
            x, y = now.real, now.imag
            seen = np.flatnonzero(
                drawn & (x > sky.left) & (x < sky.right) & (y > sky.top) & (y < sky.bottom - 0.01)
            )
            columns = rest.take(seen, axis=1)[..., None]
            columns[1] += beats % 1
            where, way = now[seen].astype(np.complex64), heading[seen] * np.complex64(wheeled)
            return Birds(where[:, None], way[:, None], *columns)

        return after

    def _staged(self, points: Places, own: Integers | slice) -> tuple[Places, Reals]:
        places, size = points.copy(), np.empty(len(points))
        for party, staging in enumerate(self.stagings):
            members = self.party[own] == party
            places[members], size[members] = staging(places[members])
        return places, size


def _crowding(birds: Places, size: Reals) -> Reals:
    """For each bird, how much ink lies round it: about 1 at the rim of a thin lobe."""
    offsets = birds - birds.mean()
    cells = (np.array([offsets.real, offsets.imag]) / 0.01 + 200).clip(0, 400)
    ink = np.histogram2d(cells[0], cells[1], 401, [(-0.5, 400.5)] * 2, weights=size**2)[0]
    return bilinear(gaussian_blur(ink, 1.5), cells[0], cells[1]) / 10
