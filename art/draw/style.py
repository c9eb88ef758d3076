"""What a style provides, and what it draws from."""

import importlib
import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, TypeVar, cast

import numpy as np
from pydantic import ValidationInfo, field_validator

from ..arrays import Doubles, Floats, Ints
from ..by_species import BEFORE
from ..marks import Layer
from ..params import Params, param
from ..plugins import load_from
from ..recording import Recording
from ..render.cost import Cost
from .camera import Camera
from .named import keys_per_species, with_named_colours
from .palette import Ground, Palette
from .selection import SomeFrames
from .staged import Trails, Wake

LoopDesign = Literal["flow", "tide", "growth", "ripple", "breath"]
T = TypeVar("T")
_TINTS = 256


@dataclass(frozen=True)
class FilmMoment:
    """Where a frame of a film lies in the recording that the film is made from."""

    source: Recording
    frames: range
    """All that the film plays."""
    time: float | None
    shutter: float
    """The recorded frames that pass while the shutter is open."""
    pace: float
    """The usual step in world units, which a film holds fixed lest it flicker; or 0."""
    times: Doubles | None = None
    """The frame of `source` that each frame shows. None in a flow, as `time` is."""
    kept: dict[str, tuple[object, object]] = field(default_factory=dict, compare=False, repr=False)
    """For `Scene.once`. All frames of one layer share it."""


@dataclass(frozen=True)
class Scene:
    """All that a style draws from.

    In a film, `recording` is resampled for each frame, and may have a column `presence`, from 0 to 1
    for each row, as individuals fade in and out. What must stay still should be decided from `source`.
    """

    recording: Recording
    frames: range
    camera: Camera
    palette: Palette
    exposure: float
    """A factor on the style's automatic exposure."""
    film: FilmMoment | None = None
    ground: Ground = "paper"
    """The palette's ground that the style draws on."""
    draft: bool = False
    """Whether it is for a small, rough still, from which a style may leave out costly detail."""

    @property
    def source(self) -> Recording:
        """The recording as it was simulated."""
        return self.film.source if self.film else self.recording

    @property
    def source_frames(self) -> range:
        """The frames of `source` that the still, or the whole film, shows."""
        return self.film.frames if self.film else self.frames

    @property
    def time(self) -> float | None:
        """The frame of `source` at which the picture ends. In a flow each has its own, and this is None."""
        return self.film.time if self.film else float(self.frames[-1])

    def once(self, name: str, make: Callable[[], T], given: object = None) -> T:
        """What `make` returns. A film works it out for one frame and keeps it, so never change it in place.

        It may depend on the style, the palette and `source`. It is made again whenever `given` differs.
        """
        kept = self.film.kept if self.film else {}
        found = kept.get(name)
        if found is None or found[0] != given:
            found = kept[name] = given, make()
        return cast(T, found[1])

    def viewed(self, trails: Trails | None = None) -> "Scene":
        """The scene with a followed organism's past in its `own` frame, or left behind in the `world`.

        Styles get it as `view.trails` says. The last frame is the same in both.
        """
        following, recording = self.camera.following, self.recording
        if following is None:
            return self
        own = recording.origin if isinstance(recording, Wake) else recording
        times = self.film.times if self.film else np.arange(len(own), dtype=float)
        if (trails or following.trails) == "own" or times is None:
            return replace(self, recording=own)
        last = self.frames[-1] if self.film else following.last_frame
        return replace(self, recording=Wake(own, following.poses.at(times), last))

    def every(self, stride: int) -> "Scene":
        """A still's scene with only one frame in `stride`. The last is among them."""
        if stride <= 1:
            return self
        kept = self.frames[(len(self.frames) - 1) % stride :: stride]
        return replace(self, recording=SomeFrames(self.recording, kept), frames=range(len(kept)))

    def colours(self, ground: Ground, ids: Ints) -> tuple[Floats, Ints]:
        """A table of colours that show on the ground, and the row for each of these individuals."""
        return with_named_colours(self.palette.named, self.recording, ids, *self.palette_colours(ground, ids))

    def palette_colours(self, ground: Ground, ids: Ints) -> tuple[Floats, Ints]:
        """The same, leaving aside the colours that species are given by name.

        A `tint` trait, from 0 to 1 along the palette, takes the place of species where a system has one.
        """
        if (tint := self.recording.individuals.get("tint")) is not None:
            rows = (tint[ids] * _TINTS).astype(np.int32).clip(0, _TINTS - 1)
            return self.palette.on(ground, max(_TINTS, len(self.palette.colours))), rows
        count = max(len(self.recording.world.species), len(self.palette.colours))
        return self.palette.on(ground, count), self.recording.individuals["species"][ids].astype(np.int32)


class Style(Params):
    """A style's fields are its section of the recipe."""

    LOOPS: ClassVar[tuple[LoopDesign, ...]] = ("flow", "tide")
    """The loop designs that suit it. A loop takes the first, or the better of `flow` and `tide`.

    Those two draw the style afresh for each frame, so its marks should move smoothly as individuals do.
    `growth` is for a map of a history, to which a longer window adds marks. `ripple` is for any picture.
    """

    @field_validator("*", mode="before")
    @classmethod
    def _named_only_where_declared(cls, value: object, info: ValidationInfo) -> object:
        if (
            isinstance(value, dict)
            and BEFORE in value
            and info.field_name not in (keys := keys_per_species(cls))
        ):
            mend = f"; by species you can set {' and '.join(keys)}" if keys else ", so set it whole"
            raise ValueError(f"it is one value for all species{mend}")
        return value

    @property
    @abstractmethod
    def on(self) -> Ground: ...

    def shown(self, frames: range) -> range:
        """The frames of the time window that the camera should take in."""
        return frames

    @property
    def draws_history(self) -> bool:
        """Whether it draws a stretch of time, and not one moment. A film then gives it a trail."""
        return len(self.shown(range(9))) > 1

    def least_cost(self) -> Cost:
        """What its keys alone show that it will cost. Too much is refused before anything is simulated.

        Every style's marks are held to the limit in any case, once they are made.
        """
        return Cost()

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

    LOOPS: ClassVar[tuple[LoopDesign, ...]] = ("breath",)
    CYCLE: ClassVar[float] = math.inf
    """About how many seconds its movement takes. A longer loop plays it several times, and paints it once."""

    @abstractmethod
    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        """The layers at each phase, from 0 to 1, of a movement this long. Both ends are the still."""

    def layers(self, scene: Scene) -> list[Layer]:
        return self.moments(scene, 1)(0)


def style_named(name: object) -> type[Style]:
    return load_from(importlib.import_module("art.styles"), "style", name).STYLE
