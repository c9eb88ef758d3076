"""What a style provides, and the way from a recording to marks."""

import importlib
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..marks import Layer, Marks
from ..params import Params, param, parse
from ..plugins import load_from
from ..recipe import LOOK_SECTIONS, Recipe
from ..recording import Recording
from .camera import Camera, View, aim
from .palette import Ground, Palette

_TINTS = 256


@dataclass(frozen=True)
class Scene:
    """All that a style draws from."""

    recording: Recording
    frames: range
    camera: Camera
    palette: Palette
    exposure: float
    """A factor on the style's automatic exposure."""

    def colours(
        self, ground: Ground, ids: NDArray[np.int32]
    ) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
        """A table of colours that show on the ground, and the row for each of these individuals.

        A `tint` trait, from 0 to 1 along the palette, takes the place of species where a system has one.
        """
        if (tint := self.recording.individuals.get("tint")) is not None:
            rows = (tint[ids] * _TINTS).astype(np.int32).clip(0, _TINTS - 1)
            return self.palette.on(ground, max(_TINTS, len(self.palette.colours))), rows
        count = max(len(self.recording.world.species), len(self.palette.colours))
        return self.palette.on(ground, count), self.recording.individuals["species"][ids].astype(np.int32)


class Style(Params):
    """A style's fields are its section of the recipe."""

    GROWS: ClassVar[bool] = True
    """Whether a longer window adds marks. If it only moves them, a loop has no growth to follow."""
    COATS: ClassVar[bool] = False
    """Whether its first layer is two opaque washes that share the sheet: a backdrop, and the subject."""
    ARRANGES: ClassVar[bool] = False
    """Whether marks make room for each other, and so would jump if individuals kept their own clocks."""

    @property
    @abstractmethod
    def on(self) -> Ground: ...

    def shown(self, frames: range) -> range:
        """The frames of the time window that the camera should take in."""
        return frames

    @abstractmethod
    def layers(self, scene: Scene) -> list[Layer]: ...


class GroundedStyle(Style):
    """A style that suits either ground."""

    ground: Ground = param("Which of the palette's grounds to draw on.")

    @property
    def on(self) -> Ground:
        return self.ground


class BreathingStyle(Style):
    """A style whose picture can sway or pulse where it stands. That is its loop."""

    @abstractmethod
    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        """The layers at each phase, from 0 to 1, of a loop this long. Both ends are the still."""

    def layers(self, scene: Scene) -> list[Layer]:
        return self.moments(scene, 1)(0)


@dataclass(frozen=True)
class Look:
    """The sections of a recipe that decide how its recording is drawn."""

    style: Style
    palette: Palette
    view: View

    @classmethod
    def of(cls, sections: Recipe | dict[str, Any]) -> "Look":
        style, palette, view = (dict(sections)[key] for key in LOOK_SECTIONS)
        kind = style_named(style.get("name"))
        return cls(parse(kind, style, "style"), parse(Palette, palette, "palette"), parse(View, view, "view"))

    def plain(self) -> dict[str, Any]:
        return {key: getattr(self, key).plain() for key in LOOK_SECTIONS}

    def draw(self, recording: Recording) -> Marks:
        frames = self.view.frames_of(recording)
        camera = aim(recording, self.style.shown(frames), self.view)
        layers = self.style.layers(Scene(recording, frames, camera, self.palette, 2**self.view.exposure))
        return Marks(
            self.view.cut(camera.frame), self.palette.ground(self.style.on), tuple(layers), camera.period
        )


def style_named(name: object) -> type[Style]:
    return load_from(importlib.import_module("art.styles"), "style", name).STYLE
