"""Each individual as a bird on the wing, over a landscape at the edge of day. Points are complex numbers."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter, map_coordinates

from ...marks import Floats, Layer, Paths
from ...params import param
from ..dice import Dice
from ..excerpt import Excerpt
from ..palette import Ground
from ..skies.shore import Land, Shore, strokes
from ..skies.sky import Hour, Sky
from ..skies.staging import Flight, Staging
from ..style import Scene, Style
from ..tracks import follow, lot

_MOST_BIRDS = 400_000
_STROKE = 0.004
"""How far a bird flies on one beat of its wings."""
_shore = lru_cache(1)(Shore)
"""A film asks for the same one in every frame."""
_MOONLIT = np.array([1, 0.93, 0.8], np.float32)


class Flock(Style):
    name: Literal["flock"]
    land: Land = param("What lies under the flock.")
    hour: Hour = param("The light. The sky takes its hues from the palette's warmest and coolest colours.")
    sun: float = param(
        "The radius of the sun or moon; 0 for none. The flock may cross a large one.", 0, 0.25, "canvas units"
    )
    span: float = param("The usual bird, from wingtip to wingtip.", 2e-4, 0.1, "canvas units")
    strays: float = param("The share of birds that are drawn out of their places.", 0, 1)
    tilt: float = param("How far the flock is turned.", -180, 180, "degrees")
    recession: float = param("How much one end of the flock dwindles into the distance.", 0, 0.8)
    flight: Flight = param(
        "`wheeling` keeps the flock in the sky; `passing` lets its near end leave the frame; `roosting` "
        "also draws its far end down to the horizon."
    )

    @property
    def on(self) -> Ground:
        return "paper"

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def layers(self, scene: Scene) -> list[Layer]:
        frame, dice = scene.camera.frame, Dice(scene.recording.recipe.seed, "flock")
        shore = _shore(frame, self.land, dice)
        sky = Sky(frame, shore.horizon, self.hour, self.sun, scene.palette, dice)
        turn = np.exp(1j * np.radians(self.tilt)) * np.array([dice.sign("hand"), 1j * dice.sign("flip")])

        # A film is staged from one moment of the real recording, so that neither flock nor sun jumps.
        recording, moment = scene.recording, scene.frames[-2:]
        if isinstance(recording, Excerpt):
            recording = recording.source
            moment = range(len(recording))[:2]
        posed = follow(recording, moment, replace(scene.camera, lens=None), _MOST_BIRDS)
        staging = Staging(posed.points[posed.ends] @ turn, shore, self.recession, self.flight)
        before, _ = staging(posed.points[posed.starts[:-1]] @ turn)
        pose, nearness = staging(posed.points[posed.ends] @ turn)
        sky.place_sun(pose, shore.x, shore.skyline, shore.outline)
        thinness, usual = _thinness(pose), nearness.mean()

        tracks = follow(scene.recording, scene.frames[-1:], scene.camera, _MOST_BIRDS)
        own = np.searchsorted(posed.ids[:-1], tracks.ids)
        places, nearness = staging(tracks.points @ turn)
        flown, heading = np.abs(places - pose[own]), np.angle(pose - before)[own]

        def chance(name: str) -> NDArray[np.float64]:
            return lot(scene.recording, tracks.ids, f"flock.{name}")

        # Birds keep looser order where the flock is thin. A stray is also nearer, the farther it has strayed.
        astray = -np.log1p(-chance("far")) * (chance("stray") < self.strays)
        jostled = (0.002 + 0.016 * thinness[own]) * np.sqrt(-np.log1p(-chance("jostle")))
        places += (jostled + 0.011 * nearness * astray**1.4) * np.exp(2j * np.pi * chance("way"))
        wider, fainter = tracks.in_depth(scene.camera)
        nearness *= wider / usual * (0.72 + 0.65 * chance("size") ** 2) * (1 + 0.04 * nearness * astray**2)
        # Neighbours bank together, so dark bands cross the flock where it shows its wings.
        bank = 0.8 + 0.5 * np.sin(2 * heading + 9 * places.real) + 0.7 * (chance("bank") - 0.5)
        heading += 0.5 * (chance("heading") - 0.5)

        night = self.hour == "night"
        aloft = places.imag < np.interp(places.real, shore.x, shore.skyline) - 0.008
        opacity = (1.1 + thinness[own] if night else 2.3) * nearness.clip(0.3, 1.5) ** 1.3 * fainter * aloft
        span, ink = self.span * nearness**0.8, _MOONLIT if night else sky.shadow
        birds = _birds(
            places, heading, bank, chance("beat") + flown / _STROKE, span, opacity * scene.exposure, ink
        )
        ridges = shore.wash(places[:0] if night else places, sky.shadow)
        return [
            Layer("ink", sky.washes(shore.x, shore.skyline, shore.water)),
            Layer("light" if night else "ink", birds),
            Layer("ink", (ridges, *(strokes(*part, 3.5, sky.shadow) for part in shore.standing))),
        ]


def _thinness(birds: NDArray[Any]) -> NDArray[Any]:
    """For each bird: near 0 in a fold, and near 1 at the rim of a thin lobe."""
    cells = (
        (np.array([birds.real, birds.imag]) - [[birds.real.mean()], [birds.imag.mean()]]) / 0.01 + 200
    ).clip(0, 400)
    counts = gaussian_filter(np.histogram2d(cells[0], cells[1], 401, [(-0.5, 400.5)] * 2)[0], 1.5)
    return np.asarray(1 / (1 + np.square(map_coordinates(counts, cells, order=1) * 9000 / len(birds))))


def _birds(
    places: NDArray[Any], heading: Any, bank: Any, beat: Any, span: Any, opacity: Any, ink: Floats
) -> tuple[Paths, Paths]:
    """Wings and bodies. At a `bank` of 0 a bird is seen from the side, and at a right angle from below."""
    places, heading, bank, beat, span, opacity = (
        values[:, None] for values in (places, heading, bank, beat, span, opacity)
    )
    forward = span / 2 * np.exp(1j * heading)
    out = np.array([-1, -0.45, 0, 0.45, 1])
    raised = 0.2 + 0.75 * np.sin(2 * np.pi * beat - 0.9 * np.abs(out))  # The tips lag behind the wrists.
    aside = out * np.cos(raised) * np.sin(bank) + np.abs(out) * np.sin(raised) * np.cos(bank)
    swept = np.array([-0.33, 0.1, 0.04, 0.1, -0.33])
    wings = places + forward * (swept - 1j * aside * np.sign(forward.real))
    body = places + forward * np.array([0.45, 0.14, -0.22, -0.56])
    return (
        strokes(wings, span * np.array([0.02, 0.13, 0.19, 0.13, 0.02]), opacity, ink),
        strokes(body, span * np.array([0.04, 0.16, 0.09, 0.07]), opacity, ink),
    )


STYLE = Flock
