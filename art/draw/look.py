"""A look: the sections of a recipe that decide how its recording is drawn, and the way from it to marks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from pydantic import model_validator

from ..arrays import Flags, Floats
from ..errors import PetriError, suggest
from ..marks import Group, Layer, Marks
from ..params import Params, param, parse
from ..recipe import LOOK_SECTIONS, Recipe
from ..recording import Recording
from .camera import Camera, Share, View, aim
from .own_style import style_for
from .palette import Palette
from .selection import Selection
from .staging import staging
from .style import Scene, Style

_DIMMED = 0.22


class LayerKeys(Params):
    """The keys that each layer has beside those of its style."""

    window: list[Share] = param(
        "The stretch that this layer draws: from, to.",
        unit="shares of view.window",
        min_length=2,
        max_length=2,
    )
    species: list[str] | None = param("The species that it draws; null for all.", min_length=1)
    exposure: float = param("Added to view.exposure.", -10, 10, "stops")
    opacity: float = param("How much of it shows; 0 hides it.", 0, 1)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.window[0] > self.window[1]:
            raise ValueError("the window ends before it begins; write it like [0.5,1]")
        return self


WHOLE_LAYER: dict[str, Any] = {"window": [0.0, 1.0], "species": None, "exposure": 0.0, "opacity": 1.0}


@dataclass(frozen=True)
class StyleLayer:
    """One style of a look, and the part of the recording that it draws."""

    number: int
    style: Style
    keys: LayerKeys
    palette: Palette
    exposure: float
    """As a factor, with the view's."""
    part: Literal["all", "followed", "rest"] = "all"

    def stretch(self, frames: range) -> range:
        first, last = (round(share * (len(frames) - 1)) for share in self.keys.window)
        return frames[first : last + 1]

    def species_in(self, recording: Recording) -> Flags:
        """For each species, whether it is drawn."""
        names = recording.world.species
        for name in self.keys.species or ():
            if name not in names:
                raise PetriError(
                    f"style.{self.number}.species: there is no species {name!r}. {suggest(name, names)}"
                )
        return np.isin(names, self.keys.species or names)

    def chosen_in(self, recording: Recording) -> Flags:
        """For each id, whether it is drawn."""
        chosen = self.species_in(recording)[recording.individuals["species"]]
        if self.part == "all":
            return chosen
        return chosen & (recording.individuals["followed"] == (self.part == "followed"))

    def selected(self, recording: Recording) -> Recording:
        chosen = self.chosen_in(recording)
        return recording if chosen.all() else Selection(recording, chosen)

    def scene(self, recording: Recording, frames: range, camera: Camera) -> Scene:
        """Its share of a still of these frames."""
        selected, stretch = self.selected(recording), self.stretch(frames)
        return Scene(selected, stretch, camera, self.palette, self.exposure, ground=self.style.on).viewed()

    def has_subject(self, scene: Scene) -> bool:
        shown = self.style.shown(scene.frames)
        rows = scene.recording.rows(shown[0], shown[-1])
        return rows.stop > rows.start

    def draw(self, scene: Scene) -> list[Layer]:
        return self.style.layers(scene) if self.has_subject(scene) else []

    def faded(self, layers: Iterable[Layer]) -> list[Layer]:
        """What its style drew, at its opacity."""
        if self.keys.opacity == 1:
            return list(layers)
        return [replace(layer, group=Group(self.number, self.keys.opacity)) for layer in layers]


@dataclass(frozen=True)
class Look:
    styles: Sequence[tuple[Style, LayerKeys]]
    """From the lowest up."""
    palette: Palette
    view: View

    @classmethod
    def of(cls, sections: Recipe | dict[str, Any]) -> "Look":
        style, palette, view = (dict(sections)[key] for key in LOOK_SECTIONS)
        styles = [(parse(style_for(style), style, "style"), parse(LayerKeys, WHOLE_LAYER))]
        return cls(styles, parse(Palette, palette, "palette"), parse(View, view, "view"))

    def plain(self) -> dict[str, Any]:
        return {key: getattr(self, key).plain() for key in LOOK_SECTIONS}

    @property
    def style(self) -> Style:
        """The lowest, which chooses the ground."""
        return self.styles[0][0]

    @property
    def ground(self) -> Floats:
        return self.palette.ground(self.style.on)

    @property
    def layers(self) -> list[StyleLayer]:
        return [
            StyleLayer(number, style, keys, self.palette, 2 ** (self.view.exposure + keys.exposure))
            for number, (style, keys) in enumerate(self.styles)
        ]

    @property
    def drawn_layers(self) -> list[StyleLayer]:
        """Those that show. Where the rest of the world is dimmed, it has layers of its own, underneath."""
        layers = [layer for layer in self.layers if layer.keys.opacity]
        if self.view.follow is None or self.view.rest != "dimmed":
            return layers
        dimmed = [
            replace(
                layer,
                number=len(self.styles) + layer.number,
                keys=layer.keys.model_copy(update={"opacity": _DIMMED * layer.keys.opacity}),
                part="rest",
            )
            for layer in layers
        ]
        return dimmed + [replace(layer, part="followed") for layer in layers]

    def framed(self, recording: Recording) -> tuple[Recording, range, Camera]:
        """What a still's styles draw: the recording as `view` stages it, the frames and the camera."""
        frames = self.view.frames_of(recording)
        recording = staging(recording, frames, self.view)(recording)
        return recording, frames, aim(recording, self.shown(frames), self.view)

    def shown(self, frames: range) -> range:
        """The frames that the camera should take in."""
        each = [layer.style.shown(layer.stretch(frames)) for layer in self.layers]
        return range(min(one[0] for one in each), max(one[-1] for one in each) + 1)

    def draw(self, recording: Recording) -> Marks:
        recording, frames, camera = self.framed(recording)
        drawn = [
            part
            for layer in self.drawn_layers
            for part in layer.faded(layer.draw(layer.scene(recording, frames, camera)))
        ]
        return Marks(self.view.cut(camera.frame), self.ground, tuple(drawn), camera.period)
