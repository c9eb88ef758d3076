"""Marbled paper: inks floated on the start, and carried wherever the individuals under them go."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from ...draw import BreathingStyle, Ground, Layer, Places, Rect, Scene, SeededRandom, Share, param, together
from . import laying
from .bath import Bath
from .displacement import Displacement
from .dyes import InkLadder
from .pigment import Ripple, grain, unevenness

_GROUNDS = {"streaks": laying.streaks, "stones": laying.stones, "rings": laying.rings}
_TREMORS = ((0.16, 0.012), (0.045, 0.003), (0.009, 0.0004))
"""The water is never still. The size of each tremor, and how far it moves the ink."""
_SWELL, _SWAY = 9, 0.014
"""In a loop: radians of a swell to the width of the bath, and how far it moves the ink."""


class Marble(BreathingStyle):
    LOOPS = ("breath", "ripple")

    name: Literal["marble"]
    ink: Literal["streaks", "rings", "stones"] = param("How the ink is laid.")
    band: float = param("The usual width of a band, or radius of a stone.", 0.004, 0.3, "widths of the bath")
    inks: list[Annotated[int, Field(ge=0, le=255)]] = param(
        "Which of the palette's colours are used, from dark to light. Cream follows.",
        min_length=1,
        max_length=20,
    )
    tide: list[Share] = param(
        "Which of them prevail, from 0 to 1: down the bath, or inward through rings.",
        min_length=1,
        max_length=100,
    )
    spots: laying.Spots = param("Drops thrown on that ground before it is combed.")
    ripple: float = param(
        "The breadth of the folds of Spanish marbling; 0 for none.", 0, 1, "widths of the bath"
    )
    grain: float = param("How much the pigment granulates. At 0 it is flat.", 0, 10)

    @property
    def on(self) -> Ground:
        return "paper"

    def shown(self, frames: range) -> range:
        """The bath as it was laid is the sheet."""
        return frames[:1]

    @property
    def draws_history(self) -> bool:
        return True

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        random, frame = SeededRandom(scene.recording.recipe.seed, "marble"), scene.camera.frame
        drift, bath = Displacement.of(scene.recording, scene.frames, scene.camera), Bath()
        dyes, ripple = (
            InkLadder.of(scene.palette, self.inks, self.tide, random),
            Ripple(max(self.ripple, 0.005), random),
        )
        _GROUNDS[self.ink](bath, dyes, self.band, random)
        if self.spots != "none":
            laying.spots(bath, dyes, self.spots, random)

        hand = unevenness(random, "laid", 0.05)
        tremors = [(unevenness(random, f"tremor.{scale}", scale), reach) for scale, reach in _TREMORS]

        def carry(places: Places) -> Places:
            places = drift.carry(places + 0.004 * hand(places))
            for tremor, reach in tremors:
                places += reach * tremor(places)
            return ripple.moved(places) if self.ripple else places

        colours = (dyes.colours * scene.exposure).clip(0, 1)
        area = Rect(*(np.array(drift.bath) * drift.width).tolist())
        inks, grains = together(
            lambda: bath.lift(carry, drift.bath, colours),
            lambda: grain(random, carry, drift.bath, area, scene.palette, self.grain) if self.grain else [],
        )
        finish = (ripple.shading(drift.bath, area, scene.palette) if self.ripple else []) + grains
        x, y = inks.points.T
        lag = np.float32(_SWELL) * (y + np.float32(0.4) * np.sin(5 * x))
        lifted = (inks.points * np.float64(drift.width)).astype(np.float32).view(np.complex64)[:, 0]
        orbits = (np.cos(lag) + 1j * np.sin(lag)) * np.float32(_SWAY * drift.width)

        def moment(phase: float) -> list[Layer]:
            """In a loop, a swell runs through the bath, and each place goes round a small circle."""
            places = lifted + orbits * np.complex64(np.exp(2j * np.pi * phase) - 1)
            # Ink beyond the frame of a world that wraps would come round over the rest.
            points = np.empty_like(inks.points)
            places.real.clip(frame.left, frame.right, out=points[:, 0])
            places.imag.clip(frame.top, frame.bottom, out=points[:, 1])
            return [Layer("paint", (replace(inks, points=points),)), *finish]

        return moment


STYLE = Marble
