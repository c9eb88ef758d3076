"""The contract that every style keeps, ours or yours, as one call for a test."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image

from . import api, progress
from .arrays import Doubles, Integers
from .draw.mark_checks import checked
from .errors import PetriError
from .marks import Marks, Rect
from .plugins.loader import PluginFault
from .plugins.registry import forgetting
from .products.drawing import Drawing
from .recording import World
from .render.grid import Grid, Window
from .render.painter import Painter
from .seeds import uniform
from .sim.frame_system import FrameSystem, State

_COLONY = ("piece=_bare", "species={a:90,b:70,c:40}", "steps=20")
_WORLDS = {
    "one particle": ("species={a:1}",),
    "no steps": ("steps=0",),
    "one step at rest": ("steps=1", "system.force=0"),
    "all in one place": ("start.radius=0",),
    "a torus": ("system.boundary=periodic", "start=uniform"),
    "3D": ("system.size=[1,1,1]",),
}
_THUMBNAIL, _PARTS = 240, 6
"""Sizes and tiles are compared on one of 6 x 6 parts of the picture: the one with the most detail."""
_SMALL, _LARGER = 80, 8
_MOST_BY_SIZE, _MOST_BY_TILE = 5.0, 3.0
"""In levels of 255: the mean difference over the part, and the largest over any block of 8 x 8 pixels."""


class _Passing(FrameSystem):
    """Nobody at first, then a few, and then nobody again."""

    def world(self) -> World:
        return World(boundary="bounce", size=[1, 1], species=["a"])

    def frames(self, seed: str) -> Iterator[State]:
        for step in itertools.count():
            ids = np.arange(12 if 3 <= step < 9 else 0)
            yield State(0.2 + 0.5 * uniform(seed, "place", ids[:, None], [0, 1]) + 0.01 * step, ids=ids)


def check_style(style: str | Callable[..., object], *home: str, **keys: Any) -> dict[str, Image.Image]:
    """Raise an AssertionError that lists each way in which a style breaks the contract.

    `style` is a name, a class or a function, and `keys` are as for `art.still`, such as `plugin=`. It is
    tried on a small colony of particles. One that needs another system gives the overrides for a work as
    `home`, and may then refuse particles with a PetriError. The result has a thumbnail of each case drawn.
    """
    pictures: dict[str, Image.Image] = {}

    def marks_of(*overrides: str, **more: Any) -> Marks:
        marks = Drawing(api.recipe_for(*overrides, **keys | more, style=style)).marks
        checked(marks.layers, "Its marks")
        return marks

    def attempt(case: str, may_refuse: bool, *overrides: str, **more: object) -> Iterator[str]:
        try:
            pictures[case] = _thumbnail(marks_of(*overrides, **more))
        except Exception as error:
            if not may_refuse or isinstance(error, PluginFault) or not isinstance(error, PetriError):
                yield f"{case}: {error if isinstance(error, PetriError) else repr(error)}"

    with forgetting(), progress.shown(False):
        work = home or _COLONY
        api.recipe_for(*work, **keys, style=style)  # A mistyped key is no breach.
        faults = list(attempt("usual", False, *work))
        if not faults:
            faults += _faults_in(marks_of(*work), pictures["usual"])
        faults += attempt("one frame", False, *work, "view.window=[1,1]")
        for case, changes in _WORLDS.items():
            faults += attempt(case, bool(home), *_COLONY, *changes)
        faults += attempt("empty at both ends", True, "piece=_bare", "steps=12", system=_Passing)
    if faults:
        name = getattr(style, "__name__", style)
        raise AssertionError("\n  ".join([f"The style {name} breaks the contract.", *faults]))
    return pictures


def _faults_in(marks: Marks, first: Image.Image) -> Iterator[str]:
    """`first` is the thumbnail of an earlier drawing of the same work."""
    if _thumbnail(marks).tobytes() != first.tobytes():
        yield "repeatable: a second drawing differs. Take chance from lot() or SeededRandom; keep no state."
    detail = np.abs(np.diff(np.asarray(first, float), axis=0, prepend=np.asarray(first)[:1]))
    if detail.max() < 4:
        yield "usual: the picture is blank."
        return
    whole, side = Grid.over(marks.frame, _THUMBNAIL, _THUMBNAIL), _THUMBNAIL // _PARTS
    part = whole.rect_of(
        max(whole.whole.split(side, side), key=lambda one: detail[one.within(whole.whole)].sum())
    )
    large = Painter(marks, Grid.over(part, _SMALL * _LARGER, _SMALL * _LARGER))
    levels = large.paint()
    if (change := _change_with_size(marks, part, levels.astype(float))) > _MOST_BY_SIZE:
        yield f"any size: a small picture is {change:.0f} levels from a large one. Draw in canvas units."
    window = Window(168, 96, 304, 336)
    cut = levels[window.within(large.grid.whole)]
    if not np.array_equal(large.paint(window), cut) or _change_with_tiles(large, window, cut) > _MOST_BY_TILE:
        yield "tiles: a part that is painted alone differs from the whole. Check the boxes of its marks."


def _change_with_size(marks: Marks, part: Rect, large: Doubles) -> float:
    small = Painter(marks, Grid.over(part, _SMALL, _SMALL)).paint()
    return float(np.abs(_blocks(large, 2 * _LARGER) - _blocks(small.astype(float), 2)).mean())


def _change_with_tiles(painter: Painter, window: Window, levels: Integers) -> float:
    """As a picture of its own, the window is cut into other tiles."""
    left, top, _, _ = painter.grid.rect_of(window)
    alone = replace(painter.grid, left=left, top=top, width=window.width, height=window.height)
    return float(np.abs(_blocks(Painter(painter.marks, alone).paint() - levels.astype(float), 8)).max())


def _blocks(levels: Doubles, side: int) -> Doubles:
    return levels.reshape(len(levels) // side, side, -1, side, 3).mean(axis=(1, 3))


def _thumbnail(marks: Marks) -> Image.Image:
    return Image.fromarray(Painter(marks, Grid.over(marks.frame, _THUMBNAIL, _THUMBNAIL), draft=True).paint())
