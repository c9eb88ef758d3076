"""Recorded figures as a mark, and the way from a function that draws to layers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import cairo
import numpy as np

from ...arrays import Floats
from ...colour import decode, encode, strongest
from ...marks import CairoMark, Layer, Paths, Rect
from ..style import Scene
from .figure import UNIT, Figure, Inks, Nested
from .outlines import paths_of
from .recorder import Recorder, nested

_LINE_WIDTH, _FONT_SIZE = 0.001, 0.03


@dataclass(frozen=True)
class Figures(CairoMark):
    figures: Sequence[Figure]
    is_backdrop: bool = False

    @cached_property
    def boxes(self) -> Floats:
        return (np.reshape([figure.box for figure in self.figures], (-1, 4)) / UNIT).astype(np.float32)

    @cached_property
    def sketch(self) -> Paths:
        return paths_of(self.figures, self.colours, None)

    @property
    def scenery(self) -> bool:
        return self.is_backdrop

    def plotted(self, nib: float) -> Paths:
        return paths_of(self.figures, self.colours, None if self.is_backdrop else nib)

    @cached_property
    def _inks(self) -> Inks:
        return list(encode(self.colours.astype(float)).round(6).tolist())

    def draw(self, context: cairo.Context, part: int) -> None:
        context.scale(1 / UNIT, 1 / UNIT)
        self.figures[part].draw(context, self._inks)


def drawn(scene: Scene, draw: Callable[[cairo.Context], object]) -> list[Layer]:
    """What `draw` does on a cairo context in canvas units. It is called once, whatever the picture's size.

    The context begins with a fine round pen, in the palette's colour that stands out most on the ground.
    """
    frame, palette, ground = scene.camera.frame, scene.palette, scene.ground
    context = Recorder(frame if scene.camera.period else None)
    inks = palette.on(ground, len(palette.colours))
    context.set_source_rgb(*encode(inks[strongest(inks, palette.ground(ground))]).tolist())
    context.set_line_width(_LINE_WIDTH)
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    context.set_font_size(_FONT_SIZE)
    draw(context)
    figures = context.finished()
    colours = decode(np.reshape(list(context.rows) or (0.0, 0.0, 0.0), (-1, 3))).astype(np.float32)
    if any(figure.operator != cairo.OPERATOR_OVER for figure in figures):
        figures = [_as_one(figures)]
        behind = 0
    else:
        behind = next((n for n, figure in enumerate(figures) if not _covers(figure, frame)), len(figures))
    marks = (Figures(colours, figures[:behind], is_backdrop=True), Figures(colours, figures[behind:]))
    return [Layer("paint", (mark,)) for mark in marks if mark.figures]


def _as_one(figures: Sequence[Figure]) -> Figure:
    """On a sheet of their own, erasing and blending act on these figures alone, in a PDF as in pixels."""
    sheet = nested(figures, cairo.Matrix())
    (left, top), (right, bottom) = sheet.boxes[:, :2].min(axis=0), sheet.boxes[:, 2:].max(axis=0)
    return Figure((left, top, right, bottom), sheet)


def _covers(figure: Figure, frame: Rect) -> bool:
    """Whether it is plain paint, or a rectangle, over all the frame."""
    left, top, right, bottom = Rect(*(side / UNIT for side in figure.box)).grown(1e-4)
    if figure.stroke or left > frame.left or top > frame.top or right < frame.right or bottom < frame.bottom:
        return False
    plain = not isinstance(figure.source, Nested)
    return plain and (figure.region is None or len(list(figure.region.path)) <= 6)
