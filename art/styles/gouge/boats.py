"""The boats among a recipe's events: where they have been, and how they are drawn."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from ...draw import OpaquePaths, Paths, Places, Reals, Rect, Scene, Spots, shaded, to_oklab
from .blocks import BlockInks
from .outlook import Outlook

_FIXES = 96
_VERMILION = np.array([0.6, 0.15, 0.1])
_SEATS = np.linspace(0.22, 0.62, 4)[:, None]
"""In lengths from the stern."""


@dataclass(frozen=True)
class BoatCourse:
    steps: Reals
    """At even intervals, from its launch to the moment shown."""
    course: Places
    """Its place on the canvas at each."""
    middle: complex
    goal: complex
    """The middle and the end of its whole course."""
    radius: float

    @classmethod
    def all_in(cls, scene: Scene, step: float) -> list[Self]:
        """Those that are under way at a step, or have arrived."""
        boats, camera = [], scene.camera
        events: list[Any] = scene.recording.recipe.events
        for event in events:
            if event["kind"] == "boat" and step > (launch := event["step"] - 1):
                points = (np.array(event["path"]) - camera.centre[:2]) * camera.scale @ (1, 1j)
                steps = np.linspace(launch, min(step, launch + event["steps"]), _FIXES)
                course = _bezier(points, (steps - launch) / event["steps"])
                boats.append(cls(steps, course, points.mean(), points[-1], event["radius"] * camera.scale))
        return boats

    @property
    def length(self) -> float:
        return min(0.045 + 0.4 * self.radius, 0.068)

    @property
    def heading(self) -> complex:
        return self.at(self.steps[-1])[1]

    def at(self, step: float) -> tuple[complex, complex, float]:
        """Its place, its heading and its speed."""
        place, way = (
            np.interp(step, self.steps, of) for of in (self.course, np.gradient(self.course, self.steps))
        )
        return complex(place), np.exp(1j * np.angle(way)), float(abs(way))

    def drawn(self, outlook: Outlook, frame: Rect, inks: BlockInks) -> Paths:
        """From above, a skiff with four rowers. From the side, one under sail."""
        brush, (dark, pale), axis = (
            OpaquePaths(),
            to_oklab(np.array([inks.night, inks.paper])),
            self.heading * self.length,
        )
        size, deck = self.length * float(outlook.nearness(self.course[-1])), 0.06 * outlook.tilt

        def seen(shape: Spots | Reals, lift: float = deck) -> Places:
            return outlook.seen(self.course[-1] + axis * (shape - 0.12)) - 1j * lift * size

        along = np.linspace(0, 1, 15)
        side = along + 0.1j * np.abs(np.sin(np.pi * (0.06 + 0.94 * along) ** 0.9)) ** 0.75
        outline = np.r_[side[0], side, side[::-1].conjugate(), side[0].conjugate()]
        brush.shape(seen(1.04 * outline - 0.02, -0.035), dark, 0, 0.85)
        brush.shape(seen(outline, 0), shaded(_VERMILION, 0.3 + 0.3 * outlook.tilt), 0)
        brush.shape(seen(outline), _VERMILION, 0, edge=dark)
        brush.shape(seen(0.07 + 0.72 * outline.real + 0.66j * outline.imag), shaded(_VERMILION, 0.3), 0)
        brush.line(seen(_SEATS + np.array([-0.06j, 0.06j])), 0.03 * size, _VERMILION, 0)
        if outlook.tilt < 0.5:
            stroke = np.sin(np.abs(np.diff(self.course)).sum() / self.length * 5)
            for way in (1, -1):
                reach = np.exp(1j * way * (1.85 + 0.3 * stroke + 0.25 * _SEATS))
                oars = _SEATS + 0.06j * way + reach * np.array([-0.03, 0.22, 0.3])
                for width, colour in ((0.018, dark), (0.009, pale)):
                    brush.line(seen(oars), width * size, colour, 0)
                    brush.line(seen(oars[:, 1:]), (width + 0.014) * size, colour, 0)
            for radius, colour in ((0.04, dark), (0.033, to_oklab(inks.glint)), (0.007, dark)):
                brush.dot(seen(_SEATS[:, 0] + 0.02, 1.6 * deck), radius * size, colour, 0)
        else:
            mast, aft = complex(seen(0.6)), complex(seen(0)) - complex(seen(0.6))
            _sail(brush, mast, min(size, 0.11), 1 if aft.real > 0 else -1, dark)
        paths = brush.paths()
        # Off the sheet of a world that wraps, it would come round on the other side.
        return replace(paths, points=paths.points.clip(frame[:2], frame[2:]).astype(np.float32))


def _bezier(points: Places, shares: Reals) -> Places:
    places = np.outer(points, np.ones_like(shares))
    while len(places) > 1:
        places = places[:-1] + np.diff(places, axis=0) * shares
    return np.asarray(places[0])


def _sail(brush: OpaquePaths, foot: complex, size: float, aft: int, dark: Reals) -> None:
    """A junk's, whose battens fan out toward the top."""
    up = np.linspace(0, 1, 6)[:, None]
    luff, across = -0.12 + 0.08 * up - 1j * (0.1 + 0.58 * up), np.linspace(0, 1, 5)
    battens = luff + (0.56 - 0.1 * up**2) * np.exp(-1j * (0.06 + 0.9 * up**1.6)) * (
        across + 0.1j * across * (1 - across)
    )
    battens = foot + size * (aft * battens.real + 1j * battens.imag)
    panels = np.hstack([battens[:-1], battens[:-1, -1:], battens[1:, -1:], battens[1:, ::-1]])
    brush.shape(panels, shaded(_VERMILION, 0.16 * (0.6 - up[:-1, 0])), 0, edge=dark)
    brush.line(battens, 0.009 * size, dark, 0)
    brush.line(foot - 1j * size * np.array([0, 0.98]), 0.016 * size, dark, 0)
