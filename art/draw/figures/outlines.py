"""Figures as lines, for pens and meters: strokes and their dashes, and the outlines and hatching of fills."""

import math
from collections.abc import Iterable, Iterator

import cairo
import numpy as np

from ...arrays import Doubles, Flags, Floats, Integers
from ...marks import Paths
from .figure import UNIT, Figure, Nested, Region, Solid, Stroke

_TOLERANCE = 1.0
"""In recorded units: how far a line may stray from a curve."""
_USUAL_WIDTH = 0.001 * UNIT
_CLOSEST, _WIDEST = 0.85, 8
"""Nibs between the lines of hatching, in a solid fill and in the faintest that gets any."""
_MOST_DASHES = 100_000
_ERASERS = (cairo.OPERATOR_CLEAR, cairo.OPERATOR_DEST, cairo.OPERATOR_DEST_IN, cairo.OPERATOR_DEST_OUT)
Line = tuple[Doubles, float, Solid]
"""Its points, width and colour."""


def paths_of(figures: Iterable[Figure], colours: Floats, nib: float | None) -> Paths:
    """Given a `nib`, in canvas units, fills are hatched: the fainter, the wider apart."""
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 0, 0))
    context.set_tolerance(_TOLERANCE)
    lines = [line for figure in figures for line in _lines_of(figure, context, nib and nib * UNIT)]
    lengths = np.array([len(points) for points, _, _ in lines], np.int64)
    points = np.concatenate([np.zeros((0, 2)), *(points for points, _, _ in lines)])
    line = np.repeat(np.arange(len(lines)), lengths)
    kept = np.repeat(np.arange(len(points)), 1 + _is_corner(points, line))
    width, row, alpha = np.reshape([(width, *colour) for _, width, colour in lines], (-1, 3))[line[kept]].T
    return Paths(
        (points[kept] / UNIT).astype(np.float32),
        np.searchsorted(line[kept], np.arange(len(lines) + 1)).astype(np.int64),
        (width / UNIT).astype(np.float32),
        alpha.astype(np.float32),
        row.astype(np.int32),
        colours,
    )


def _is_corner(points: Doubles, line: Integers) -> Flags:
    """Paths are smooth, and keep a corner only where its point is given twice."""
    steps = np.diff(points[:, 0] + 1j * points[:, 1])
    bulge = np.abs(np.angle(steps[1:] * steps[:-1].conj())) * np.maximum(abs(steps[1:]), abs(steps[:-1]))
    corner = np.zeros(len(points), bool)
    corner[1:-1] = (bulge > 12 * _TOLERANCE) & (line[2:] == line[:-2])
    return corner


def _lines_of(figure: Figure, context: cairo.Context, nib: float | None) -> list[Line]:
    source, region, stroke, colour = figure.source, figure.region, figure.stroke, figure.source.main
    if figure.operator in _ERASERS or not colour.alpha or figure.mask == 0:
        return []
    clips = list(figure.clips)
    if isinstance(source, Nested):
        matrix = source.placing
        placing = np.array([[matrix.xx, matrix.yx], [matrix.xy, matrix.yy], [matrix.x0, matrix.y0]])
        found = [
            (points @ placing[:2] + placing[2], width, own)
            for inner in source.figures
            for points, width, own in _lines_of(inner, context, nib)
        ]
        clips += [region] if region and not stroke else []
    elif stroke and region:
        lines = (dash for line in _flattened(region, context) for dash in _dashed(line, stroke))
        found = [(line, stroke.width, colour) for line in lines]
    elif region := region or next(
        (clip for clip in clips[::-1] if clip.antialias != cairo.ANTIALIAS_NONE), None
    ):
        rings = _flattened(region, context, closed=True)
        clips = [clip for clip in clips if clip is not region]
        hatching = (
            _hatching(rings, region.rule, nib / colour.alpha) if nib and colour.alpha * _WIDEST > 1 else []
        )
        found = [(line, _USUAL_WIDTH, colour) for line in (*rings, *hatching)]
    else:  # A ground, which is the paper's to give.
        return []
    for clip in clips:
        edges = _edges(_flattened(clip, context, closed=True))
        found = [(part, *rest) for line, *rest in found for part in _within(line, edges, clip.rule)]  # type: ignore[misc]
    return found


def _flattened(region: Region, context: cairo.Context, closed: bool = False) -> list[Doubles]:
    context.new_path()
    context.append_path(region.path)
    lines: list[list[tuple[float, ...]]] = []
    for kind, point in context.copy_path_flat():
        if kind == cairo.PATH_MOVE_TO:
            lines.append([])
        lines[-1].append(point or lines[-1][0])
    return [np.array(line + line[: closed and line[0] != line[-1]]) for line in lines if len(line) > 1]


def _travelled(line: Doubles) -> Doubles:
    return np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())


def _stretch(line: Doubles, along: Doubles, begin: float, end: float) -> Doubles:
    """The part of a line between two values of `along`, which rises from point to point."""
    at = np.concatenate([[begin], along[(along > begin) & (along < end)], [end]])
    return np.stack([np.interp(at, along, axis) for axis in line.T], axis=1)


def _dashed(line: Doubles, stroke: Stroke) -> Iterator[Doubles]:
    pattern, along = np.tile(stroke.dashes, 2), _travelled(line)
    if not pattern.any() or along[-1] / pattern.sum() > _MOST_DASHES:
        yield line
        return
    turns = np.append(0, np.tile(pattern, int(along[-1] / pattern.sum()) + 2).cumsum()[:-1])
    for begin, end in (turns - stroke.phase % pattern.sum()).reshape(-1, 2):
        if end >= 0 and begin < along[-1]:
            yield _stretch(line, along, max(begin, 0), min(end, along[-1]))


def _edges(rings: list[Doubles]) -> tuple[Doubles, Doubles]:
    none = np.zeros((0, 2))
    return np.concatenate([none, *(one[:-1] for one in rings)]), np.concatenate(
        [none, *(one[1:] for one in rings)]
    )


def _inside(start: Doubles, way: Doubles, edges: tuple[Doubles, Doubles], rule: cairo.FillRule) -> Doubles:
    """Where the endless line `start + t * way` is inside the edges, as pairs of t."""
    (side, along), (next_side, next_along) = (
        ((ends - start) @ (-way[1], way[0]), (ends - start) @ way / (way @ way)) for ends in edges
    )
    crosses = (side > 0) != (next_side > 0)
    side, next_side, along, next_along = (one[crosses] for one in (side, next_side, along, next_along))
    at = along + (next_along - along) * side / (side - next_side)
    order = np.argsort(at, kind="stable")
    winding = np.where(side > 0, 1, -1)[order].cumsum()
    inside = winding != 0 if rule == cairo.FILL_RULE_WINDING else winding % 2 == 1
    return np.asarray(at[order][np.diff(inside, prepend=False)].reshape(-1, 2))


def _within(line: Doubles, edges: tuple[Doubles, Doubles], rule: cairo.FillRule) -> list[Doubles]:
    stretches: list[list[float]] = []
    for index, way in enumerate(np.diff(line, axis=0)):
        for begin, end in index + _inside(line[index], way, edges, rule).clip(0, 1) if way.any() else ():
            if stretches and stretches[-1][1] == begin:
                stretches[-1][1] = end
            elif begin < end:
                stretches.append([begin, end])
    return [_stretch(line, np.arange(len(line), dtype=float), *stretch) for stretch in stretches]


def _hatching(rings: list[Doubles], rule: cairo.FillRule, spacing: float) -> Iterator[Doubles]:
    """On one lattice of diagonals, so that neighbouring shapes agree."""
    edges, way, across = _edges(rings), np.array([0.6, -0.8]), _CLOSEST * spacing * np.array([0.8, 0.6])
    rows = edges[0] @ across / (across @ across)
    for row in range(math.ceil(rows.min()), math.floor(rows.max()) + 1) if len(rows) else ():
        for stretch in _inside(row * across, way, edges, rule):
            yield row * across + stretch[:, None] * way
