"""Marks: what a style makes of a recording, in canvas units, with y pointing down.

The short side of the uncropped frame is 1. Marks know nothing of pixels and hold no randomness, so a
thumbnail, a tile and a print share their geometry. Colours are linear RGB.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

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


Flat = Paths | Dots | Wash
Mark = Flat | Mesh


def flat(mark: Mark) -> Flat:
    return mark.sketch if isinstance(mark, Mesh) else mark


@dataclass(frozen=True)
class Layer:
    """`light` and `ink` add up on the exposure plate and are toned once. `paint` goes through cairo.
    `solid` holds meshes, each laid over the last.

    On the plate, opacity is density: it adds without limit, is multiplied by `gain`, and covers 63% at 1.
    """

    medium: Literal["light", "ink", "paint", "solid"]
    marks: tuple[Mark, ...]
    gain: Field | None = None
    bloom: Field | None = None


@dataclass(frozen=True)
class Marks:
    frame: Rect
    ground: Floats
    layers: tuple[Layer, ...]
    period: tuple[float, float] | None = None
    """If set, the marks repeat at this spacing and fill any canvas. Paths are unwrapped."""
