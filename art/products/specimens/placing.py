"""A portrait's marks, moved to their place on a plate."""

from dataclasses import dataclass, replace
from functools import cached_property

import cairo
import numpy as np

from ...arrays import Doubles, Floats, Reals
from ...draw.easing import eased
from ...marks import CairoMark, Dots, Field, Layer, Mark, Mesh, Paths, Rect, Wash
from .outline import along
from .portrait import Portrait

f32 = np.float32
_FADE = (1.0, 1.3)
"""Wakes and trails fade between these multiples of the body's outline, before they reach a neighbour."""
_HAIRLINE = 0.002
"""Lines finer than this are pen strokes, which shrink less than the figure does."""


@dataclass(frozen=True)
class Placing:
    portrait: Portrait
    centre: Doubles
    scale: float

    def layers(self) -> list[Layer]:
        return [
            replace(
                layer,
                marks=tuple(map(self._mark, layer.marks)),
                gain=layer.gain and self._field(layer.gain),
                bloom=layer.bloom and self._faded(layer.bloom),
            )
            for layer in self.portrait.marks.layers
        ]

    def moved(self, points: Reals) -> Floats:
        return ((points - self.portrait.centre) * self.scale + self.centre).astype(f32)

    def paths(self, paths: Paths) -> Paths:
        width = np.maximum(paths.width * self.scale, np.minimum(paths.width, _HAIRLINE) * self.scale**0.5)
        # A long stride would carry a line far out before it had faded, so each takes its fainter end's.
        showing = self._showing(paths.points)
        joined = np.flatnonzero(np.isin(np.arange(1, len(showing)), paths.starts, invert=True))
        strides = np.minimum(showing[joined], showing[joined + 1])
        showing[joined] = strides
        showing[joined + 1] = np.minimum(showing[joined + 1], strides)
        opacity = paths.opacity * showing
        return replace(paths, points=self.moved(paths.points), width=width.astype(f32), opacity=opacity)

    def _mark(self, mark: Mark) -> Mark:
        if isinstance(mark, Paths):
            return self.paths(mark)
        if isinstance(mark, Dots):
            opacity = mark.opacity * self._showing(mark.centres)
            kept = opacity > 0
            centres, radius = self.moved(mark.centres[kept]), mark.radius[kept] * f32(self.scale)
            return Dots(centres, radius, opacity[kept], mark.shade[kept], mark.colours)
        if isinstance(mark, Wash):
            return replace(mark, density=self._faded(mark.density))
        if isinstance(mark, Mesh):
            points = np.column_stack([self.moved(mark.points[:, :2]), mark.points[:, 2]])
            return replace(mark, points=points, sketch=self.paths(mark.sketch))
        return _PlacedCairoMark(mark.colours, mark, self)

    def _showing(self, points: Reals) -> Floats:
        out = (along(points - self.portrait.centre) / self.portrait.outline).max(axis=-1)
        return eased((_FADE[1] - out) / (_FADE[1] - _FADE[0])).astype(f32)

    def _field(self, field: Field) -> Field:
        return Field(Rect(*self.moved(np.reshape(field.rect, (2, 2))).ravel().tolist()), field.values)

    def _faded(self, field: Field) -> Field:
        """Its rim is cleared too, since a bloom's rim is carried on to the edge of the picture."""
        (rows, columns, _), rect = field.values.shape, field.rect
        across = rect.left + (np.arange(columns) + 0.5) * rect.width / columns
        down = rect.top + (np.arange(rows) + 0.5) * rect.height / rows
        showing = self._showing(np.stack(np.meshgrid(across, down), axis=-1))
        showing[[0, -1]] = showing[:, [0, -1]] = 0
        return self._field(Field(rect, field.values * showing[..., None]))


@dataclass(frozen=True)
class _PlacedCairoMark(CairoMark):
    original: CairoMark
    placing: Placing

    @cached_property
    def _recoloured(self) -> CairoMark:
        return replace(self.original, colours=self.colours)

    @property
    def boxes(self) -> Floats:
        return self.placing.moved(self.original.boxes.reshape(-1, 2)).reshape(-1, 4)

    @property
    def sketch(self) -> Paths:
        return self.placing.paths(self._recoloured.sketch)

    def plotted(self, nib: float) -> Paths:
        return self.placing.paths(self._recoloured.plotted(nib / self.placing.scale))

    def draw(self, context: cairo.Context, part: int) -> None:
        context.translate(*self.placing.moved(np.zeros(2)).tolist())
        context.scale(self.placing.scale, self.placing.scale)
        self._recoloured.draw(context, part)
