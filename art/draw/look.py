"""A look: the sections of a recipe that decide how its recording is drawn, and the way from it to marks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from pydantic import field_validator, model_validator

from ..arrays import Flags, Floats
from ..colour import from_hex, to_oklab
from ..errors import PetriError
from ..marks import Group, Layer, Marks, Underlay
from ..params import Params, param, parse
from ..recipe import LOOK_SECTIONS, Recipe
from ..recording import Recording
from ..render.cost import Budget, Cost
from .camera import Camera, aim
from .ground import GroundKeys
from .own_style import style_for
from .palette import Ground, Palette
from .selection import Selection
from .staging import staging
from .style import GroundedStyle, Scene, Style
from .view import Share, View

MOST_LAYERS = 12
_DIMMED = 0.22


class LayerKeys(Params):
    """The keys that each layer has beside its style's. A style's own key of the same name hides one."""

    window: list[Share] = param(
        "The stretch that this layer draws: from, to.",
        unit="shares of view.window",
        before=[0.0, 1.0],
        min_length=2,
        max_length=2,
    )
    species: list[str] | None = param("The species that it draws; null for all.", before=None, min_length=1)
    exposure: float = param("Added to view.exposure.", -10, 10, "stops", before=0.0)
    opacity: float = param("How much of it shows; 0 hides it.", 0, 1, before=1.0)

    @field_validator("species", mode="before")
    @classmethod
    def _listed(cls, species: object) -> object:
        return [species] if isinstance(species, str) else species

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.window[0] > self.window[1]:
            raise ValueError("the window ends before it begins; write it like [0.5,1]")
        return self


def with_layer_keys(style: dict[str, Any]) -> dict[str, Any]:
    """A style's section, with the layer's keys that it leaves out."""
    return style | {key: value for key, value in LayerKeys().plain().items() if key not in style}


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

    @property
    def called(self) -> str:
        return f"The style {dict(self.style)['name']}"

    def stretch(self, frames: range) -> range:
        first, last = (round(share * (len(frames) - 1)) for share in self.keys.window)
        return frames[first : last + 1]

    def species_in(self, recording: Recording) -> Flags:
        """For each species, whether it is drawn."""
        names = recording.world.species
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
    ground: GroundKeys
    draft: bool = False

    @classmethod
    def of(cls, sections: Recipe | dict[str, Any]) -> "Look":
        style, palette, view, ground = (dict(sections).get(key, {}) for key in LOOK_SECTIONS)
        if isinstance(style, list):
            check_count(len(style))
            styles = [_parsed(one, f"style.{number}") for number, one in enumerate(style)]
        else:
            styles = [_parsed(style, "style")]
        if not any(keys.opacity for _, keys in styles):
            raise PetriError("Every layer has an opacity of 0, so nothing would be drawn. Raise one.")
        palette, view = parse(Palette, palette, "palette"), parse(View, view, "view")
        return cls(styles, palette, view, parse(GroundKeys, ground, "ground"))

    def plain(self) -> dict[str, Any]:
        """With every key."""
        return self._sections(Params.plain)

    def stored(self) -> dict[str, Any]:
        """As a recipe holds it."""
        return self._sections(Params.stored)

    def _sections(self, dump: Callable[[Params], dict[str, Any]]) -> dict[str, Any]:
        styles = [dump(keys) | dump(style) for style, keys in self.styles]
        rest = {"palette": dump(self.palette), "view": dump(self.view), "ground": dump(self.ground)}
        return {"style": styles if len(styles) > 1 else styles[0]} | rest

    @property
    def style(self) -> Style:
        """The one that chooses between the palette's grounds: the lowest that needs one, or the lowest."""
        return min((style for style, _ in self.styles), key=lambda style: isinstance(style, GroundedStyle))

    @property
    def ground_hex(self) -> str:
        return self.ground.colour or getattr(self.palette, self.style.on)

    @property
    def ground_colour(self) -> Floats:
        return from_hex([self.ground_hex])[0].astype(np.float32)

    @property
    def on(self) -> Ground:
        """Whether the ground is a pale or a dark one."""
        if self.ground.colour is None:
            return self.style.on
        return "night" if to_oklab(self.ground_colour)[0] < 0.55 else "paper"

    @property
    def layers(self) -> list[StyleLayer]:
        """Each is told of the ground that it really lies on, so that its colours show there."""
        layers = []
        for number, (style, keys) in enumerate(self.styles):
            if isinstance(style, GroundedStyle):
                style = style.model_copy(update={"ground": self.on})
            palette = self.palette.model_copy(update={style.on: self.ground_hex})
            layers.append(StyleLayer(number, style, keys, palette, 2 ** (self.view.exposure + keys.exposure)))
        return layers

    def inks(self, count: int) -> Floats:
        """So many of the palette's colours, as they are on this ground."""
        return self.palette.model_copy(update={self.on: self.ground_hex}).on(self.on, count)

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

    def underlay(self, recording: Recording, camera: Camera) -> Underlay | None:
        is_part = not np.allclose(self.view.cut(camera.frame), camera.frame)
        return self.ground.underlay(recording.recipe.seed, camera.frame if is_part else None)

    def check_cost(self) -> None:
        """As far as it can be told without a recording."""
        total = Cost()
        for layer in self.drawn_layers:
            total += layer.style.least_cost()
            total.check(layer.called)

    def shown(self, frames: range) -> range:
        """The frames that the camera should take in."""
        each = [layer.style.shown(layer.stretch(frames)) for layer in self.layers]
        return range(min(one[0] for one in each), max(one[-1] for one in each) + 1)

    def draw(self, recording: Recording) -> Marks:
        return self.draw_framed(*self.framed(recording))

    def draw_framed(self, recording: Recording, frames: range, camera: Camera) -> Marks:
        self.check_cost()
        drawn, budget = list[Layer](), Budget(self.view.cut(camera.frame), camera.period)
        for layer in self.drawn_layers:
            parts = layer.draw(replace(layer.scene(recording, frames, camera), draft=self.draft))
            budget.spend(parts, layer.called)
            drawn += layer.faded(parts)
        underlay = self.underlay(recording, camera)
        frame, fit = self.view.cut(camera.frame), camera.fit(self.view)
        return Marks(frame, self.ground_colour, tuple(drawn), camera.period, underlay, fit)


def check_count(layers: int) -> None:
    if not 1 <= layers <= MOST_LAYERS:
        raise PetriError(f"style has {layers:,} layers. Give 1 to {MOST_LAYERS}, as in style=[glow,dots].")


def _parsed(section: object, where: str) -> tuple[Style, LayerKeys]:
    if not isinstance(section, dict):
        raise PetriError(f"{where} must hold keys and values, not {section!r}.")
    kind = style_for(section)
    own = {key: section[key] for key in LayerKeys.model_fields if key in section.keys() - kind.model_fields}
    rest = {key: value for key, value in section.items() if key not in own}
    return parse(kind, rest, where), parse(LayerKeys, own, where)
