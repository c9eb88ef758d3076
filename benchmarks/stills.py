"""The exposure plate against cairo, Blend2D and Skia, on the same trails and one thread each.

The last two come with `.venv/bin/pip install -e '.[bench]'`. One that is absent is named and skipped.

A peer gets plain polylines of one width, colour and opacity, and only its calls to stroke them are timed.
The plate also finds and clears its tiles, and follows a curve whose colour changes along it. It is timed
at the peers' one opacity, and at the style's, which changes from point to point and takes more stamps.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import cairo
import numpy as np

import art
from art.arrays import Bytes, Floats, Reals
from art.draw.look import Look
from art.marks import Marks, Paths
from art.render.compositor import averaged
from art.render.culling import fragments_of
from art.render.grid import Grid
from art.render.plate import expose

OPACITY, TURNS = 0.2, 3
LEAST_LIKENESS, MOST_INK_OFF = 0.98, 0.15
Lines = list[list[list[float]]]


class Stroked(NamedTuple):
    seconds: float
    alpha: Bytes


def seconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began


def with_cairo(lines: Lines, width: float, size: int) -> Stroked:
    pixels, spent = np.zeros((size, size, 4), np.uint8), 0.0
    context = cairo.Context(cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_ARGB32, size, size))
    context.set_line_width(width)
    context.set_line_join(cairo.LINE_JOIN_BEVEL)
    context.set_source_rgba(1, 0.5, 0, OPACITY)
    for line in lines:
        for x, y in line:
            context.line_to(x, y)
        spent += seconds(context.stroke)
    return Stroked(spent, pixels[..., 3])


def with_blend2d(lines: Lines, width: float, size: int) -> Stroked:
    import blend2d

    image, paths = blend2d.BLImage(size, size), [blend2d.BLPath() for _ in lines]
    for path, line in zip(paths, lines, strict=True):
        path.move_to(*line[0])
        for x, y in line[1:]:
            path.line_to(x, y)
    context = blend2d.BLContext(image)
    context.clear_all()
    context.stroke_width, context.stroke_join = width, blend2d.BLStrokeJoin.JOIN_BEVEL
    context.set_stroke_style((1.0, 0.5, 0.0, OPACITY))
    spent = seconds(lambda: [*map(context.stroke_path, paths), context.flush()])
    return Stroked(spent, np.array(image.getDataAsNumPy())[..., 3])


def with_skia(lines: Lines, width: float, size: int) -> Stroked:
    import skia

    pixels, paths = (
        np.zeros((size, size, 4), np.uint8),
        [skia.Path().addPoly([*map(tuple, line)], False) for line in lines],
    )
    canvas = skia.Canvas(pixels, alphaType=skia.kPremul_AlphaType)
    paint = skia.Paint(
        AntiAlias=True, Style=skia.Paint.kStroke_Style, StrokeWidth=width, StrokeJoin=skia.Paint.kBevel_Join
    )
    paint.setColor4f(skia.Color4f(1, 0.5, 0, OPACITY))
    return Stroked(seconds(lambda: [canvas.drawPath(path, paint) for path in paths]), pixels[..., 3])


PEERS = {"cairo": with_cairo, "Blend2D": with_blend2d, "Skia": with_skia}


@cache
def default_marks() -> Marks:
    recipe = art.recipe_for(style="glow")
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


def trails_at(size: int) -> tuple[Paths, Grid]:
    marks = default_marks()
    trails = marks.layers[0].marks[0]
    assert isinstance(trails, Paths)
    even = np.full_like(trails.width, np.median(trails.width))
    return replace(trails, width=even), Grid.over(marks.frame, size, size)


def on_plate(paths: Paths, grid: Grid, side: int = 400) -> Floats:
    """In tiles, as a still is painted. Returns the last."""
    fragments = fragments_of(paths, grid.reach_of(grid.whole), None)
    for band in grid.whole.split(grid.width, side):
        near = fragments.touching(grid.reach_of(band))
        for tile in band.split(side, side):
            plate = np.zeros((tile.height, tile.width, 4), np.float32)
            expose(plate, grid, tile, paths, paths.colours, near.touching(grid.reach_of(tile)))
    return plate


def likeness(ours: Reals, theirs: Reals) -> tuple[float, float]:
    """The correlation of two coverages, in squares of two pixels, and the ratio of their ink."""
    first, second = (averaged(np.array(one[..., None], np.float32), 2).ravel() for one in (ours, theirs))
    return float(np.corrcoef(first, second)[0, 1]), float(second.sum() / first.sum())


def against(peer: str, size: int) -> float:
    """The peer's time over the plate's with the style's own opacities. It fails unless they draw alike."""
    paths, grid = trails_at(size)
    places = (paths.points - (grid.left, grid.top)) * grid.scale
    lines = [line.tolist() for line in np.split(places, paths.starts[1:-1])]
    width = float(paths.width[0]) * grid.scale
    stroked = [PEERS[peer](lines, width, size) for _ in range(1 if peer == "cairo" else TURNS)]
    plain = replace(paths, opacity=np.full_like(paths.opacity, OPACITY))
    alike, ink = likeness(1 - np.exp(-on_plate(plain, grid, size)[..., 3]), stroked[0].alpha / 255)
    theirs = min(one.seconds for one in stroked)
    same, ours = (min(seconds(partial(on_plate, one, grid)) for _ in range(TURNS)) for one in (plain, paths))
    print(
        f"{size} px, {peer}: {theirs:.3f} s. The plate is {theirs / same:.1f} times as fast drawing the same "
        f"(correlation {alike:.3f}, ink {ink:.2f}), and {theirs / ours:.1f} with the style's own opacities.",
        file=sys.stderr,
    )
    if alike < LEAST_LIKENESS or abs(ink - 1) > MOST_INK_OFF:
        raise ValueError(f"{peer} and the plate do not draw the same thing.")
    return theirs / ours


def plate_against_blend2d() -> float:
    """Raises ImportError where Blend2D is not installed."""
    return against("Blend2D", 1600)


if __name__ == "__main__":
    for name in sys.argv[1:] or PEERS:
        try:
            for side in (1600, 4800):
                against(name, side)
        except ImportError as error:
            print(f"{name} is skipped: {error}", file=sys.stderr)
