"""A shoal posed for a still: which creatures get a body. None is moved. Points are complex numbers."""

from typing import Any

import numpy as np

from ...seeds import uniform
from .shoal import SMALLEST, Place, Shoal, Sizes, Station, inside

_CANDIDATES = 3000
"""The most creatures that are offered a body."""
_WALL = 0.01
"""A creature this near a wall slides along it, and no longer shows the current."""
_BACK, _GIRTH = np.array([[0.6, 1.5, 2.4, 3.3, 4.2], [1.15, 1, 0.85, 0.6, 0.3]])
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

    def pose(self, stations: list[Station], crowd: Sizes) -> list[Place]:
        """Each station goes to a creature that is there. The crowd fills in behind them."""
        recording, placed = self.shoal.scene.recording, []
        if stations:
            side = 1 if uniform(recording.recipe.seed, "bodies.side") < 0.5 else -1
            ahead, aside, radii = np.array(stations[: len(self.rows)]).T
            goals = self.current * (ahead + 1j * side * aside)
            for _ in range(3):  # However their bodies trail, the leaders should balance on the middle.
                self._clear()
                placed = [
                    one
                    for goal, radius in zip(goals, radii, strict=True)
                    if (one := self._lead(goal, radius))
                ]
                bodies = np.array(
                    [one.spine.place(np.linspace(0, 0.6 * self.shoal.length, 9)) for one in placed]
                )
                seen = np.outer([one.spine.radius**2 for one in placed], np.linspace(1.5, 0.6, 9)) * (
                    inside(bodies, self.frame) > -0.15
                )
                goals -= 0.8 * (bodies * seen).sum() / seen.sum()
            self.free &= np.abs(self.swum) > 0.05
        for radius in crowd.at(np.arange(1.0, crowd.most + 1)):
            if radius >= SMALLEST and (fits := self.free & (self._room(radius) > -0.3 * radius)).any():
                placed.append(self._take(fits.argmax(), radius, False))
        return placed

    def _clear(self) -> None:
        self.free = np.ones(len(self.rows), bool)
        self.centres, self.radii = np.full(1, np.inf + 0j), np.zeros(1)

    def _bells(self, radius: float, back: float = _BACK[0]) -> Any:
        """The middle of each creature's bell, if it were this large, or a point farther `back`."""
        return self.shoal.places[self.rows] - back * radius * self.current

    def _room(self, radius: float) -> Any:
        return (np.abs(self._bells(radius)[:, None] - self.centres) - self.radii).min(axis=1) - radius

    def _lead(self, goal: complex, largest: float) -> Place | None:
        """A companion that would be cramped is drawn smaller, or not at all."""
        for radius in largest * 0.85 ** np.arange(4):
            bells, arms = self._bells(radius), self._bells(radius, 2.8)
            cramped = 4 * (1.15 * radius + 0.07 - inside(bells, self.frame)).clip(0)
            cramped += 2 * (0.8 * radius - inside(arms, self.frame)).clip(0) * (self.shoal.length > 3)
            cramped += 4 * (0.025 - self._room(radius)).clip(0)
            # It needs a wake to lie along.
            cost = np.abs(bells - goal) + cramped - 0.1 * np.minimum(np.abs(self.swum), 4 * radius)
            best = np.argmin(np.where(self.free, cost, np.inf))
            if self.free.all() or (cramped[best] < 0.07 and abs(bells[best] - goal) < 0.25):
                return self._take(best, radius, True)
        return None

    def _take(self, best: Any, radius: float, leads: bool) -> Place:
        spine, self.free[best] = self.shoal.spine(self.rows[best], self.wakes[best], radius), False
        self.centres = np.r_[self.centres, spine.place(_BACK)]
        self.radii = np.r_[self.radii, radius * _GIRTH]
        return Place(self.rows[best], spine, leads)
