"""A shoal posed for a still: which creatures get a body. None is moved. Points are complex numbers."""

from typing import Any

import numpy as np

from ..seeds import uniform
from .shoal import SMALLEST, Place, Shoal, Sizes, Station, inside
from .tracks import lot

_CANDIDATES = 3000
"""The most creatures that are offered a body."""
_WALL = 0.01
"""A creature this near a wall slides along it, and no longer shows the current."""
_BACK, _GIRTH = np.array([[0.6, 1.5, 2.4, 3.2], [1.12, 1, 0.8, 0.5]])
"""The circles that a body takes up, in bell radii."""


class Tableau:
    def __init__(self, shoal: Shoal) -> None:
        self.shoal, self.frame = shoal, shoal.scene.camera.frame
        self.rows = np.argsort(-shoal.merit[shoal.ids], kind="stable")[:_CANDIDATES]
        self.wakes = []
        for wake in map(shoal.wake, self.rows):
            self.wakes.append(
                wake[: max(np.logical_and.accumulate(inside(wake, self.frame) > _WALL).sum(), 1)]
            )
        self.swum = np.array([wake[0] - wake[-1] for wake in self.wakes])
        self.current = np.exp(1j * np.angle(self.swum.sum()))
        self._clear()

    def pose(self, stations: list[Station], crowd: Sizes, stream: float) -> list[Place]:
        """Each station goes to a creature that is there. The crowd keeps to their stream."""
        recording, placed = self.shoal.scene.recording, []
        if stations:
            side = 1 if uniform(recording.recipe.seed, "bodies.side") < 0.5 else -1
            ahead, aside, radii = np.array(stations[: len(self.rows)]).T
            goals = self.current * (ahead + 1j * side * aside)
            for _ in range(3):  # However their bodies trail, the leaders should balance on the middle.
                self._clear()
                placed = [self._lead(goal, radius) for goal, radius in zip(goals, radii, strict=True)]
                bodies = np.array(
                    [one.spine.place(np.linspace(0, 0.6 * self.shoal.length, 9)) for one in placed]
                )
                seen = radii[:, None] ** 2 * np.linspace(1.5, 0.6, 9) * (inside(bodies, self.frame) > -0.15)
                goals -= 0.8 * (bodies * seen).sum() / seen.sum()
            astray = ((self.shoal.places[self.rows] - goals.mean()) / self.current).imag / stream
            self.free &= lot(recording, self.shoal.ids[self.rows], "bodies.stream") < np.exp(-(astray**2))
            self.free &= np.abs(self.swum) > 0.05
        for radius in crowd.at(np.arange(1.0, crowd.most + 1)):
            if radius >= SMALLEST and (fits := self.free & (self._room(radius) > 0)).any():
                placed.append(self._take(fits.argmax(), radius, False))
        return placed

    def _clear(self) -> None:
        self.free = np.ones(len(self.rows), bool)
        self.centres, self.radii = np.full(1, np.inf + 0j), np.zeros(1)

    def _bells(self, radius: float) -> Any:
        """The middle of each creature's bell, if it were this large."""
        return self.shoal.places[self.rows] - _BACK[0] * radius * self.current

    def _room(self, radius: float) -> Any:
        return (np.abs(self._bells(radius)[:, None] - self.centres) - self.radii).min(axis=1) - radius

    def _lead(self, goal: complex, radius: float) -> Place:
        bells = self._bells(radius)
        cut = (1.15 * radius + 0.06 - inside(bells, self.frame)).clip(0)
        cost = np.abs(bells - goal) + 4 * cut - 3 * self._room(radius).clip(None, 0)
        cost -= 0.1 * np.minimum(np.abs(self.swum), 4 * radius)  # It needs a wake to lie along.
        return self._take(np.argmin(np.where(self.free, cost, np.inf)), radius, True)

    def _take(self, best: Any, radius: float, leads: bool) -> Place:
        spine, self.free[best] = self.shoal.spine(self.rows[best], self.wakes[best], radius), False
        parts = len(_BACK) if leads else 2
        self.centres = np.r_[self.centres, spine.place(_BACK[:parts])]
        self.radii = np.r_[self.radii, radius * _GIRTH[:parts]]
        return Place(self.rows[best], spine, leads)
