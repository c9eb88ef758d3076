"""The key at a plate's foot: the matrix at the left, and the force curves that it gives at the right."""

import math
from dataclasses import dataclass

import cairo
import numpy as np

from ...arrays import Doubles, Integers, Reals
from ...colour import encode
from ...marks import Rect
from ...printing.lettering import Font, spelled_out
from ...sim.systems.particle_life import ParticleLife

HAIRLINE = 0.0005
_MOST_NAMED = 8
"""With more species than this, there is no room for their names, or for a plot of each pair."""
_MOST_CURVES = 40
_SAMPLES = 160
_LONGEST_NAME = 14


@dataclass(frozen=True)
class RuleKey:
    system: ParticleLife
    step: int
    species: Integers
    """Those that have any particles."""
    colours: Reals
    note: Font

    def draw(self, context: cairo.Context, room: Rect) -> None:
        """Each part is a square as high as `room`, less a line for its note."""
        side = room.height - 2.2 * self.note.size
        left = Rect(room.left, room.top, room.left + side, room.top + side)
        right = left._replace(left=room.right - side, right=room.right)
        rules, pairs = self.system.rules_at(self.step), np.ix_(self.species, self.species)
        matrix, reach = rules.matrix[pairs], float(rules.radius[pairs].max())
        forces = self.system.forces_at((np.arange(_SAMPLES) + 0.5) * (reach / _SAMPLES), self.step)
        self._matrix(context, left, matrix)
        self._curves(context, right, matrix, forces[pairs])
        self.note.set("row is drawn to column; a ring repels", left.left, room.bottom).fill(context)
        self.note.set(f"force against distance, 0 to {reach:.3g}", right.right, room.bottom, 1).fill(context)

    def _matrix(self, context: cairo.Context, box: Rect, matrix: Doubles) -> None:
        body, cell = self._headed(context, box)
        radii = 0.4 * cell * np.sqrt(np.abs(matrix) / (np.abs(matrix).max() or 1))
        context.set_line_width(min(1.4 * HAIRLINE, cell / 12))
        for row, column in np.argwhere(matrix).tolist():
            context.set_source_rgb(*encode(self.colours[column]))
            x, y = body.left + (column + 0.5) * cell, body.top + (row + 0.5) * cell
            context.arc(x, y, radii[row, column], 0, math.tau)
            (context.fill if matrix[row, column] > 0 else context.stroke)()
        for row, index in enumerate(self.species if len(matrix) <= _MOST_NAMED else ()):
            one = self.system.species[index]
            name = one.name if len(one.name) <= _LONGEST_NAME else f"{one.name[: _LONGEST_NAME - 1]}\u2026"
            baseline = body.top + (row + 0.5) * cell + 0.3 * self.note.size
            font = self.note.within(spelled_out(name), 0.7 * box.width)
            font.set(spelled_out(name), box.right + 0.6 * self.note.size, baseline).fill(context)

    def _curves(self, context: cairo.Context, box: Rect, matrix: Doubles, forces: Doubles) -> None:
        count = len(matrix)
        # A hard core would flatten all else, so it runs off the plot.
        forces = (forces / (max(forces.max(), np.abs(matrix).max()) or 1)).clip(-1, 1)
        if count <= _MOST_NAMED:
            body, cell = self._headed(context, box)
            for row, column in np.ndindex(count, count):
                left, top = body.left + column * cell, body.top + row * cell
                plot = Rect(left, top, left + cell, top + cell).grown(-0.08 * cell)
                self._plot(context, plot, forces[row, column][None], self.colours[column][None], 0.55)
            return
        order = np.argsort(matrix.ravel(), kind="stable")
        pairs = order[np.arange(_MOST_CURVES) * (len(order) - 1) // (_MOST_CURVES - 1)]
        self._plot(context, box, forces.reshape(-1, _SAMPLES)[pairs], self.colours[pairs % count], 0)

    def _headed(self, context: cairo.Context, box: Rect) -> tuple[Rect, float]:
        """Draws the species' colours along the top and the left. Returns what is left, and a cell's side."""
        body = box._replace(left=box.left + box.width / 14, top=box.top + box.width / 14)
        cell, thick = body.width / len(self.colours), box.width / 36
        gap = 0.08 * cell * (len(self.colours) <= _MOST_NAMED)
        for index, colour in enumerate(self.colours):
            context.set_source_rgb(*encode(colour))
            context.rectangle(body.left + index * cell + gap, box.top, cell - 2 * gap, thick)
            context.rectangle(box.left, body.top + index * cell + gap, thick, cell - 2 * gap)
            context.fill()
        return body, cell

    def _plot(self, context: cairo.Context, box: Rect, curves: Doubles, colours: Reals, tint: float) -> None:
        across, level = np.linspace(box.left, box.right, _SAMPLES), (box.top + box.bottom) / 2
        context.set_line_width(HAIRLINE)
        for curve, colour in zip(curves, colours, strict=True):
            for x, y in zip(across.tolist(), (level - curve * box.height / 2).tolist(), strict=True):
                context.line_to(x, y)
            context.set_source_rgb(*encode(colour))
            context.stroke_preserve()
            context.line_to(box.right, level)
            context.line_to(box.left, level)
            context.set_source_rgba(*np.append(encode(colour), tint))
            (context.fill if tint else context.new_path)()
        context.set_source_rgba(*np.append(encode(self.note.colour), 0.6))
        context.set_line_width(HAIRLINE / 2)
        context.move_to(box.left, level)
        context.line_to(box.right, level)
        context.stroke()
