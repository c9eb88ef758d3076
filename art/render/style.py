"""What a style provides, and the way from a recording to marks."""

from abc import abstractmethod
from dataclasses import dataclass

from ..marks import Layer, Marks
from ..params import Params, parse
from ..plugins import load_from
from ..recipe import Recipe
from ..recording import Recording
from . import styles
from .camera import Camera, View, aim
from .palette import Ground, Palette


@dataclass(frozen=True)
class Scene:
    """All that a style draws from."""

    recording: Recording
    frames: range
    camera: Camera
    palette: Palette
    exposure: float
    """A factor on the style's automatic exposure."""


class Style(Params):
    """A style's fields are its section of the recipe."""

    @property
    @abstractmethod
    def on(self) -> Ground: ...

    def shown(self, frames: range) -> range:
        """The frames of the time window that the camera should take in."""
        return frames

    @abstractmethod
    def layers(self, scene: Scene) -> list[Layer]: ...


@dataclass(frozen=True)
class Look:
    """The sections of a recipe that decide how its recording is drawn."""

    style: Style
    palette: Palette
    view: View

    @classmethod
    def of(cls, recipe: Recipe) -> "Look":
        style = parse(style_named(recipe.style.get("name")), recipe.style, "style")
        return cls(style, parse(Palette, recipe.palette, "palette"), parse(View, recipe.view, "view"))

    def draw(self, recording: Recording) -> Marks:
        frames = self.view.frames_of(recording)
        camera = aim(recording, self.style.shown(frames), self.view)
        layers = self.style.layers(Scene(recording, frames, camera, self.palette, 2**self.view.exposure))
        return Marks(self.view.cut(camera.frame), self.palette.ground(self.style.on), tuple(layers), camera.period)


def style_named(name: object) -> type[Style]:
    return load_from(styles, "style", name).STYLE
