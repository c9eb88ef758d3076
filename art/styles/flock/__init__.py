"""Each individual as a bird on the wing, in a watercolour of the edge of day."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

import numpy as np

from ...draw import (
    BreathingStyle,
    Camera,
    Dots,
    Field,
    Floats,
    Ground,
    Layer,
    Paths,
    Recording,
    Rect,
    Scene,
    SeededRandom,
    Wash,
    follow,
    param,
    strokes,
    together,
)
from .foreground import Foreground
from .pigments import BLUE, DARK, GRANULATION, OCHRE, Hour, ink_of, pigments_of
from .pose import StagedFlock
from .shore import Land, Shore, horizon_of
from .sky import Sky, Weather
from .staging import Flight
from .watercolour import Watercolour, sediment

_MOST_BIRDS = 400_000
_BEATS = 3
"""Of a bird's wings, in each second of a loop."""
_BORDER = 0.035
"""Bare paper round the painting."""
_FINENESS, _FILM_FINENESS = 1700, 600
"""The paper's cells to the canvas unit."""


class Flock(BreathingStyle):
    name: Literal["flock"]
    flight: Flight = param(
        "`overhead` is vast and cut by the edge, `wheeling` fills the sky, `rising` towers out of it, "
        "`roosting` pours down to the horizon, `paired` is one flock near and one far, and `distant` "
        "is small and low."
    )
    hour: Hour = param("The light, mixed from four pigments that take their hues from the palette.")
    weather: Weather = param("What is in the sky.")
    land: Land = param("What lies under the flock.")
    span: float = param("The usual bird, from wingtip to wingtip.", 2e-4, 0.1, "canvas units")
    strays: float = param("The share of birds that are drawn out of their places.", 0, 1)

    @property
    def on(self) -> Ground:
        return "paper"

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        recording, camera, pigments = scene.recording, scene.camera, pigments_of(scene.palette)
        ink, random = ink_of(pigments), SeededRandom(recording.recipe.seed, "flock")
        grains: tuple[Dots, ...] = ()
        if scene.film:  # A plain film is staged from one moment, so that nothing jumps.
            source = scene.source
            first = int(np.searchsorted(source.columns["ends"], 1))
            subject = _Subject(self, source, range(len(source))[first : first + 2], camera.frame, camera)
            pose, paint = _kept(subject, _FILM_FINENESS)
        else:
            pose, paint = _painted(
                _Subject(self, recording, scene.frames[-2:], camera.frame, camera), _FINENESS
            )
            grains = (sediment(paint, ink, random),)
        painting = Layer("ink", (Wash(paint, pigments),))
        standing = self._standing(camera.frame, pose.sky.bottom, random, ink)
        tracks = follow(recording, scene.frames[-1:], camera, _MOST_BIRDS)
        wider, fainter = tracks.in_depth(camera)
        flown = pose.birds(tracks, self.span * wider, 2.2 * fainter * scene.exposure)

        def layers(phase: float) -> list[Layer]:
            birds = flown(phase, round(_BEATS * seconds) * phase)
            return [painting, Layer("ink", (*grains, *birds.strokes(ink), *standing))]

        return layers

    def _standing(self, frame: Rect, horizon: float, random: SeededRandom, ink: Floats) -> list[Paths]:
        foreground = Foreground(frame.grown(-_BORDER), horizon, random.sign("side"), random)
        return [
            strokes(points, width, random.many("load", len(points), 1, 2.6)[:, None], ink)
            for points, width in foreground.on(self.land)
        ]


@dataclass(frozen=True)
class _Subject:
    """All that a painting depends on."""

    style: Flock
    recording: Recording
    moment: range
    frame: Rect
    camera: Camera = field(compare=False)


def _painted(subject: _Subject, fineness: int) -> tuple[StagedFlock, Field]:
    style, recording, picture = subject.style, subject.recording, subject.frame.grown(-_BORDER)
    random = SeededRandom(recording.recipe.seed, "flock")
    horizon, side = horizon_of(style.land, picture, random), random.sign("side")
    tracks = follow(recording, subject.moment, replace(subject.camera, lens=None), _MOST_BIRDS)
    aloft = picture._replace(bottom=horizon)
    pose, paper = together(
        lambda: StagedFlock(recording, tracks, style.flight, style.strays, aloft, side),
        lambda: Watercolour(subject.frame, fineness, len(GRANULATION), random),
    )
    sky = Sky(paper, horizon, style.hour, style.weather, pose.places[pose.drawn])
    sky.paint()
    Shore(sky, style.land, side).paint()
    # Blue over ochre would be green, and the dark would be mud, so a painter keeps them apart.
    for row in paper.paint:
        row[OCHRE] /= 1 + np.square(5 * row[BLUE] + 1.5 * row[DARK])
    paper.trim(picture)
    return pose, paper.dried(GRANULATION)


_kept = lru_cache(1)(_painted)
"""A film asks for the same painting in every frame."""

STYLE = Flock
