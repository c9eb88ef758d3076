"""Marbled paper: inks floated on the start, and carried wherever the individuals under them go."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from ...marks import Layer, Paths, Rect
from ...params import param
from ..burin import Places
from ..camera import Share
from ..dice import Dice
from ..marbling import laying
from ..marbling.bath import Bath
from ..marbling.drift import Drift
from ..marbling.dyes import Dyes
from ..marbling.pigment import Ripple, grain, unevenness
from ..palette import Ground
from ..style import Scene, Style

_GROUNDS = {"streaks": laying.streaks, "stones": laying.stones, "rings": laying.rings}
_TREMORS = ((0.16, 0.012), (0.045, 0.003), (0.009, 0.0004))
"""The water is never still. The size of each tremor, and how far it moves the ink."""


class Marble(Style):
    GROWS: ClassVar = False
    ARRANGES: ClassVar = True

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
    spots: laying.Spots = param("Drops thrown on the finished pattern.")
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

    def layers(self, scene: Scene) -> list[Layer]:
        dice, drift = (
            Dice(scene.recording.recipe.seed, "marble"),
            Drift.of(scene.recording, scene.frames, scene.camera),
        )
        dyes, ripple = (
            Dyes.of(scene.palette, self.inks, self.tide, dice),
            Ripple(max(self.ripple, 0.005), dice),
        )
        ground, thrown = Bath(), Bath()
        _GROUNDS[self.ink](ground, dyes, self.band, dice)
        if self.spots != "none":
            laying.spots(thrown, dyes, self.spots, dice)

        def lifted(places: Places) -> Places:
            for scale, reach in _TREMORS:
                places = places + reach * unevenness(dice, f"tremor.{scale}", places, scale)
            return ripple.moved(places) if self.ripple else places

        def combed(places: Places) -> Places:
            places = drift.carry(places + 0.004 * unevenness(dice, "laid", places, 0.05))
            return lifted(thrown.pushed(places, np.zeros(len(places), np.int64)))

        frame, colours = scene.camera.frame, (dyes.colours * scene.exposure).clip(0, 1)
        area = Rect(*(np.array(drift.bath) * drift.width).tolist())

        def printed(paths: Paths) -> Paths:
            """Ink beyond the frame of a world that wraps would come round over the rest."""
            points = paths.points * np.float32(drift.width)
            return replace(paths, points=points.clip(frame[:2], frame[2:]).astype(np.float32))

        baths = ((ground, combed), (thrown, lifted))
        inks = tuple(printed(bath.lift(carry, drift.bath, colours)) for bath, carry in baths if bath.shapes)
        return [
            Layer("paint", inks),
            *(ripple.shading(drift.bath, area, scene.palette) if self.ripple else ()),
            *(grain(dice, combed, drift.bath, area, scene.palette, self.grain) if self.grain else ()),
        ]


STYLE = Marble
