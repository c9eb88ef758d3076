"""Marks as strokes of a pen, which has one width and no tone.

Paint keeps every line. The plate's tone becomes the spacing of lines, as in an engraving: each trail,
dot or line of hatching has a threshold, and the pen is down where the marks there are denser than that.
"""

import math
from collections.abc import Iterator

import numpy as np

from .. import progress
from ..arrays import Flags, Integers, Reals
from ..marks import CairoMark, Dots, Field, Layer, Marks, Paths, Rect, Wash, flat
from ..render.culling import fragments_of
from ..render.spline import beziers
from ..sampling import bilinear
from .inks import is_ground, nearest_ink
from .polylines import Line

_GOLDEN = (math.sqrt(5) - 1) / 2
_NO_PEN = -1
_MOST_COPIES = 48
_SHORTEST = 8
"""In pen widths. Shorter scraps of a line would read as dirt."""
_BOLDEST = 0.75
"""The share of the plate's tone that is drawn, since a pen's solid lines look heavier than faint ones."""
_HATCH = 2.5
"""Pen widths between the lines of a wash at its darkest."""


def strokes_of(marks: Marks, inks: Reals, pen_width: float, rect: Rect) -> Iterator[tuple[int, Line]]:
    """The pen and the polyline of each stroke that may touch `rect`. All lengths are in canvas units."""
    for layer in marks.layers:
        for mark in (
            one.plotted(pen_width) if isinstance(one, CairoMark) else flat(one) for one in layer.marks
        ):
            pens = np.where(is_ground(mark.colours, marks.ground), _NO_PEN, nearest_ink(mark.colours, inks))
            found = fragments_of(mark, rect, marks.period)
            copies = np.unique(np.column_stack([found.spans[:, 0], found.offsets]), axis=0)
            chosen, tone = copies[:, 0].astype(int), Tone(layer, marks.period is not None)
            if isinstance(mark, Wash):
                lines = _hatching(mark, pens, tone, pen_width, rect)
            elif isinstance(mark, Paths):
                lines = _trails(mark, pens, tone, pen_width, chosen, copies[:, 1:])
            else:
                lines = _dots(mark, pens, tone, pen_width, chosen, copies[:, 1:])
            yield from ((pen, line) for pen, line in lines if pen != _NO_PEN)


class Tone:
    def __init__(self, layer: Layer, wraps: bool) -> None:
        """Paint is solid, unless its layer is faded."""
        painted = layer.medium == "paint"
        self.solid, self.gain, self.wraps = (
            painted and not layer.group,
            None if painted else layer.gain,
            wraps,
        )
        self.opacity = layer.group.opacity if layer.group else 1

    def gain_at(self, points: Reals) -> Reals:
        gain = _sampled(self.gain, points, self.wraps)[:, 0] if self.gain else np.ones(len(points))
        return gain * self.opacity


def _sampled(field: Field, points: Reals, wraps: bool) -> Reals:
    cells = np.array(field.values.shape[1::-1])
    columns, rows = ((points - field.rect[:2]) / (field.rect.width, field.rect.height) * cells - 0.5).T
    return bilinear(field.values, rows, columns, wraps)


def _runs(down: Flags) -> Integers:
    """The first index and the stop of each stretch where the pen is down."""
    return np.flatnonzero(np.diff(down, prepend=False, append=False)).reshape(-1, 2)


def _trails(
    paths: Paths, pens: Integers, tone: Tone, pen_width: float, chosen: Integers, offsets: Reals
) -> Iterator[tuple[int, Line]]:
    curves = beziers(paths.points, paths.starts)
    wanted = paths.opacity * tone.gain_at(paths.points) * paths.width / pen_width * _BOLDEST
    for path, offset in progress.track(zip(chosen, offsets, strict=True), "plotting", len(chosen)):
        first, stop = paths.starts[path : path + 2]
        travelled = np.append(0, np.hypot(*np.diff(paths.points[first:stop], axis=0).T).cumsum(dtype=float))
        stretches = np.array([[0, stop - first]])
        if not tone.solid:
            # Symmetric copies of a trail are as long as each other, so they stay or go together.
            threshold = (round(math.log(travelled[-1] + 1e-9) * 2000) * _GOLDEN) % 1
            if wanted[first:stop].max() <= threshold:
                continue
            down = _steadied(wanted[first:stop], travelled, 2 * _SHORTEST * pen_width) > threshold
            stretches = _runs(down)
        for begin, end in stretches:
            length = travelled[end - 1] - travelled[begin]
            whole = end - begin == stop - first
            if end - begin > 1 and (whole or length > _SHORTEST * pen_width):
                line = _flattened(
                    paths.points[first + begin], curves[first + begin : first + end - 1], length / pen_width
                )
                yield pens[paths.shade[first + (begin + end) // 2]], line + offset


def _steadied(values: Reals, travelled: Reals, reach: float) -> Reals:
    """The mean by distance within `reach` along the line, so that the pen does not chatter."""
    total = np.append(0, ((values[1:] + values[:-1]) / 2 * np.diff(travelled)).cumsum())
    behind, ahead = np.maximum(travelled - reach, 0), np.minimum(travelled + reach, travelled[-1])
    swept = np.interp(ahead, travelled, total) - np.interp(behind, travelled, total)
    return swept / np.maximum(ahead - behind, 1e-12)


def _flattened(start: Reals, curves: Reals, widths: float) -> Line:
    steps = min(max(math.ceil(widths / len(curves)), 2), 32)
    t = np.arange(1, steps + 1)[:, None] / steps
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    controls = np.hstack([np.vstack([start, curves[:-1, 4:]]), curves]).reshape(-1, 4, 2)
    return np.vstack([start, (weights @ controls).reshape(-1, 2)])


def _dots(
    dots: Dots, pens: Integers, tone: Tone, pen_width: float, chosen: Integers, offsets: Reals
) -> Iterator[tuple[int, Line]]:
    if not tone.solid:
        cover = 1 - np.exp(-dots.opacity * tone.gain_at(dots.centres))
        wanted = cover * np.minimum(2 * dots.radius / pen_width, 1) ** 2 * _BOLDEST
        # Symmetric copies of a dot are of one size, so sizes decide where there are enough of them.
        sizes, rank = np.unique(dots.radius, return_inverse=True)
        lots = rank[chosen] if len(sizes) * _MOST_COPIES > len(rank) else chosen
        kept = wanted[chosen] > (lots * _GOLDEN) % 1
        chosen, offsets = chosen[kept], offsets[kept]
    for dot, offset in progress.track(zip(chosen, offsets, strict=True), "plotting", len(chosen)):
        yield (
            pens[dots.shade[dot]],
            _spiral(dots.radius[dot] - pen_width / 2, pen_width) + dots.centres[dot] + offset,
        )


def _spiral(radius: float, pen_width: float) -> Line:
    """Fills a disc from the middle, and ends with a full circle. A dot no wider than the pen is a touch."""
    if radius < pen_width / 8:
        return np.array([[-pen_width / 16, 0], [pen_width / 16, 0]])
    filling = max(radius / (0.85 * pen_width) - 0.5, 0)
    steps = math.ceil((filling + 1) * (8 + 6 * math.sqrt(radius / pen_width)))
    turns = np.linspace(0, filling + 1, steps + 1)
    reach = np.minimum((turns + 0.5) * 0.85 * pen_width, radius)
    return np.stack([np.cos(turns * math.tau), np.sin(turns * math.tau)], axis=1) * reach[:, None]


def _hatching(
    wash: Wash, pens: Integers, tone: Tone, pen_width: float, rect: Rect
) -> Iterator[tuple[int, Line]]:
    """Parallel lines, at an angle of their own for each pen."""
    area, values = wash.density.rect, wash.density.values
    centre, reach = np.add(rect[:2], rect[2:]) / 2, math.hypot(rect.width, rect.height) / 2
    along = np.arange(-reach, reach, max(2 * pen_width, reach / 1000))
    for pen in np.unique(pens):
        stain = Field(area, values[..., pens == pen].sum(axis=2, keepdims=True))
        angle = math.pi * (0.25 + pen * _GOLDEN)
        direction, across = np.array(
            [[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]]
        )
        for row, offset in enumerate(np.arange(-reach, reach, _HATCH * pen_width)):
            points = centre + offset * across + along[:, None] * direction
            density = _sampled(stain, points, tone.wraps)[:, 0] * tone.gain_at(points)
            if not tone.wraps:
                density *= ((points >= area[:2]) & (points <= area[2:])).all(axis=1)
            threshold = (int(f"{row % 8:03b}"[::-1], 2) + 0.5) / 8  # Lines halve their spacing as tone grows.
            for begin, end in _runs(1 - np.exp(-density) > threshold):
                if along[end - 1] - along[begin] > _SHORTEST * pen_width / 2:
                    yield pen, points[[begin, end - 1]]
