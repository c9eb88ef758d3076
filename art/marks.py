"""Marks: what a style makes of a recording, in canvas units, with y pointing down.

The short side of the uncropped frame is 1. Marks know nothing of pixels and hold no randomness, so a
thumbnail, a tile and a print share their geometry. Colours are linear RGB.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, NamedTuple

import cairo
import numpy as np
from numpy.typing import NDArray

from .arrays import Floats


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, margin: float) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def inside(self, outer: "Rect") -> "Rect":
        """Its part that lies in `outer`."""
        return Rect(*map(max, self[:2], outer[:2]), *map(min, self[2:], outer[2:]))


@dataclass(frozen=True)
class Paths:
    """Smooth curves. Path p runs through `points[starts[p]:starts[p + 1]]`.

    Each point has a width, an opacity and a shade, which is a row of `colours`.
    """

    points: Floats
    starts: NDArray[np.int64]
    width: Floats
    opacity: Floats
    shade: NDArray[np.int32]
    colours: Floats
    filled: NDArray[np.bool_] | None = None
    """For each path, whether paint fills it as a shape. Plates and plotters draw only its outline.

    A shape should go out along one side and back along the other: a loop thins it toward its midline.
    One of width 0 is scenery, which a loop leaves alone.
    """
    spliced: bool = False
    """Whether paths are stretches of longer lines. Paint ends faint ones square, lest their joints show."""


@dataclass(frozen=True)
class Dots:
    centres: Floats
    radius: Floats
    opacity: Floats
    shade: NDArray[np.int32]
    colours: Floats


@dataclass(frozen=True)
class Field:
    """A grid of values, (rows, columns, channels), stretched smoothly over `rect`."""

    rect: Rect
    values: Floats


@dataclass(frozen=True)
class Wash:
    """Stains, for the exposure plate only. `density` has a channel for each row of `colours`."""

    density: Field
    colours: Floats
    backdrop: bool = False
    """Whether the other washes of its layer are opaque, and have been cut out of it.

    Where a loop fades them, it closes over the gap, in its first colour.
    """


@dataclass(frozen=True)
class Mesh:
    """Lit triangles, of which the nearest shows. Each point is x, y and depth, and has a row of `colours`.

    `finish` is a texture that repeats, a power of two each way, and `texels` are each point's column and
    row in it. Three of its channels multiply the colour, and three more are added, times `gloss`.
    """

    points: Floats
    triangles: NDArray[np.int32]
    colours: Floats
    opacity: Floats
    gloss: Floats
    texels: Floats
    finish: Floats
    sketch: Paths
    """Its outlines, for pens and meters. A mesh with none is scenery, which a loop never fades."""


@dataclass(frozen=True)
class CairoMark(ABC):
    """Whatever else cairo can draw, in a `paint` layer. A new type of mark is a subclass of this.

    It has parts, drawn in order, and a tile draws only those that touch it. Separations replace
    `colours`, so every colour should come from there.
    """

    colours: Floats

    @property
    @abstractmethod
    def boxes(self) -> Floats:
        """(parts, 4): the left, top, right and bottom of each."""

    @property
    @abstractmethod
    def sketch(self) -> Paths:
        """Its outlines, for pens and meters."""

    @property
    def scenery(self) -> bool:
        """Whether it is a backdrop, which a loop draws once and never fades."""
        return False

    def plotted(self, nib: float) -> Paths:
        """The strokes of a pen this wide."""
        return self.sketch

    @abstractmethod
    def draw(self, context: cairo.Context, part: int) -> None:
        """The context is in canvas units, and is restored afterwards. Several threads may call at once."""


Flat = Paths | Dots | Wash
Mark = Flat | Mesh | CairoMark
Medium = Literal["light", "ink", "paint", "solid"]


def flat(mark: Mark) -> Flat:
    return mark if isinstance(mark, Flat) else mark.sketch


class Group(NamedTuple):
    """Neighbouring layers of one group are painted in full, and then faded as one."""

    number: int
    opacity: float


@dataclass(frozen=True)
class Layer:
    """`light` and `ink` add up on the exposure plate and are toned once. `paint` goes through cairo.
    `solid` holds meshes, each laid over the last.

    On the plate, opacity is density: it adds without limit, is multiplied by `gain`, and covers 63% at 1.
    """

    medium: Medium
    marks: tuple[Mark, ...]
    gain: Field | None = None
    bloom: Field | None = None
    group: Group | None = None


@dataclass(frozen=True)
class Grain:
    """The texture of a paper."""

    texture: str
    strength: float
    size: float
    """A factor on the size of its features."""
    seed: int


@dataclass(frozen=True)
class Underlay:
    """What lies under all marks, where that is more than a flat colour."""

    picture: NDArray[np.uint8] | None = None
    """sRGB, (rows, columns, 3). It covers whatever is painted, and takes the place of the ground."""
    grain: Grain | None = None
    uncropped: Rect | None = None
    """The whole frame, if only a part is painted. The picture covers that too, and is cut with it."""


class Fit(NamedTuple):
    """How a picture goes on a sheet of any shape: `rect` shows whole or, if it `covers`, fills the sheet."""

    rect: Rect
    covers: bool


@dataclass(frozen=True)
class Marks:
    frame: Rect
    ground: Floats
    layers: tuple[Layer, ...]
    period: tuple[float, float] | None = None
    """If set, the marks repeat at this spacing and fill any canvas. Paths are unwrapped."""
    underlay: Underlay | None = None
    fit: Fit | None = None
    """Unless it is given, the frame shows whole, or covers the sheet if the marks repeat."""
