"""Encodings: the colour, width and opacity of marks, decided by a quantity such as speed."""

from typing import Annotated, NamedTuple, TypeVar

import numpy as np
from pydantic import AfterValidator, Field

from ..arrays import Floats, Ints, Reals
from ..colour import from_hex, from_oklab, to_oklab
from ..errors import PetriError
from ..params import Colour, param
from .named import with_named_colours
from .palette import spread
from .quantities import usual_range, values_of
from .ramps import STEPS, hue_ring, quiet_to_bold
from .style import Scene, Style
from .tracks import Tracks
from .view import Share

f32 = np.float32
Stop = TypeVar("Stop", str, float)
_KINDS = ("colour", "width", "opacity")
_WIDTHS, _OPACITIES = (0.35, 1, 2.2), (0.06, 1)
_BY = "species, speed, age, heading, crowding, depth, or a channel or trait of the system"


def _two_ends(ends: list[float]) -> list[float]:
    if ends[0] == ends[1]:
        raise ValueError("its two ends are the same; give two values, or null to have them measured")
    return ends


Range = Annotated[list[float], Field(min_length=2, max_length=2), AfterValidator(_two_ends)]
Quantity = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(str.strip)]
Factor = Annotated[float, Field(ge=0, le=20)]


class Encoded(NamedTuple):
    """How each point of some tracks is to be drawn."""

    colours: Floats
    shade: Ints
    """Rows of `colours`."""
    width: Floats
    """A factor on the style's own width or radius."""
    opacity: Floats
    """A factor on the style's own opacity."""


class EncodedStyle(Style):
    """A style whose marks can show a quantity. It draws them as `appearance` says."""

    colour_by: Quantity | None = param(
        f"What decides colour: {_BY}. Null is the usual colouring.", before=None
    )
    colour_range: Range | None = param(
        "The values of `colour_by` at the two ends of its ramp; null measures them.", before=None
    )
    colour_ramp: list[Colour] | None = param(
        "Colours from low values to high; null makes them from the palette.",
        before=None,
        min_length=1,
        max_length=STEPS,
    )
    width_by: Quantity | None = param(f"What scales each mark: {_BY}.", before=None)
    width_range: Range | None = param(
        "The values of `width_by` at the two ends of its ramp; null measures them.", before=None
    )
    width_ramp: list[Factor] | None = param(
        f"Factors on the width, from low values to high; null is {list(_WIDTHS)}.",
        before=None,
        min_length=1,
        max_length=STEPS,
    )
    opacity_by: Quantity | None = param(f"What fades each mark: {_BY}.", before=None)
    opacity_range: Range | None = param(
        "The values of `opacity_by` at the two ends of its ramp; null measures them.", before=None
    )
    opacity_ramp: list[Share] | None = param(
        f"Opacities from low values to high; null is {list(_OPACITIES)}.",
        before=None,
        min_length=1,
        max_length=STEPS,
    )

    @property
    def quantities(self) -> dict[str, str]:
        """The quantities that are in use, by the key that names each."""
        return {f"{kind}_by": name for kind in _KINDS if (name := getattr(self, f"{kind}_by"))}

    @property
    def idle_keys(self) -> dict[str, str]:
        """Ranges and ramps that have no quantity, and the key that each waits for."""
        unused = (kind for kind in _KINDS if getattr(self, f"{kind}_by") is None)
        keys = {f"{kind}_{part}": f"{kind}_by" for kind in unused for part in ("range", "ramp")}
        return {key: needed for key, needed in keys.items() if getattr(self, key) is not None}

    def appearance(self, scene: Scene, tracks: Tracks) -> Encoded:
        """For each point. Where no encoding is asked for, colour is by species and the factors are 1."""
        return Encoded(
            *self.colouring(scene, tracks), self.widths(scene, tracks), self.opacities(scene, tracks)
        )

    def colouring(self, scene: Scene, tracks: Tracks) -> tuple[Floats, Ints]:
        """A table of colours, and the row for each point."""
        lengths = np.diff(tracks.starts)
        if self.colour_by is None:
            colours, shade = scene.colours(self.on, tracks.ids)
        elif self.colour_by == "species":
            count = len(scene.recording.world.species)
            usual = scene.palette.on(self.on, max(count, len(scene.palette.colours)))
            colours = self._ramp(count) if self.colour_ramp else usual
            shade = scene.recording.individuals["species"][tracks.ids].astype(np.int32)
            colours, shade = with_named_colours(
                scene.palette.named, scene.recording, tracks.ids, colours, shade
            )
        else:
            of_palette = hue_ring if self.colour_by == "heading" else quiet_to_bold
            colours = self._ramp(STEPS) if self.colour_ramp else of_palette(scene.palette, self.on)
            places = self._places(scene, tracks, "colour")
            return colours, (places * f32(STEPS - 1) + f32(0.5)).astype(np.int32)
        return colours, shade.repeat(lengths)

    def widths(self, scene: Scene, tracks: Tracks) -> Floats:
        return self._factors(scene, tracks, "width", self.width_ramp or list(_WIDTHS))

    def opacities(self, scene: Scene, tracks: Tracks) -> Floats:
        return self._factors(scene, tracks, "opacity", self.opacity_ramp or list(_OPACITIES))

    def _ramp(self, count: int) -> Floats:
        stops = _closed(self.colour_ramp or [], self.colour_by)
        return from_oklab(spread(to_oklab(from_hex(stops)), count)).astype(f32)

    def _factors(self, scene: Scene, tracks: Tracks, kind: str, ramp: list[float]) -> Floats:
        if (name := getattr(self, f"{kind}_by")) is None:
            return np.broadcast_to(f32(1), len(tracks.points))
        stops = _closed(ramp, name)
        return np.interp(self._places(scene, tracks, kind), np.linspace(0, 1, len(stops)), stops).astype(f32)

    def _places(self, scene: Scene, tracks: Tracks, kind: str) -> Reals:
        """Where each point lies on the ramp, from 0 to 1."""
        name, ends, key = getattr(self, f"{kind}_by"), getattr(self, f"{kind}_range"), f"style.{kind}_by"
        recording, frames = scene.recording, tracks.frames
        if name == "species":
            values = recording.individuals["species"][tracks.ids].astype(f32).repeat(np.diff(tracks.starts))
            ends = ends or ((0, last) if (last := len(recording.world.species) - 1) else None)
        elif name == "depth":
            if tracks.depth is None:
                raise flat_world(key)
            values, ends = tracks.depth, ends or (1, -1)
        else:
            values = tracks.at_points(recording, values_of(recording, frames, name, key))
            ends = ends or ((0, 360) if name == "heading" else self._usual_range(scene, name, key))
        if ends is None:
            return np.full(len(values), 0.5, f32)
        with np.errstate(all="ignore"):  # The ends are the user's, and may be beyond float32.
            places = np.nan_to_num((values - f32(ends[0])) / f32(ends[1] - ends[0]))
        return places % 1 if name == "heading" else places.clip(0, 1)

    def _usual_range(self, scene: Scene, name: str, key: str) -> tuple[float, float] | None:
        """That of what the still shows, so that every frame of a film has the same."""
        source, window = scene.source, scene.source_frames
        return usual_range(source, self.shown(window), name, key) or usual_range(source, window, name, key)


def flat_world(key: str) -> PetriError:
    return PetriError(f"{key}=depth needs a 3D world, and this one is flat. Try speed or crowding.")


def _closed(stops: list[Stop], name: str | None) -> list[Stop]:
    """Headings go round, so their ramp ends where it began."""
    return stops + stops[:1] if name == "heading" and stops[0] != stops[-1] else stops
