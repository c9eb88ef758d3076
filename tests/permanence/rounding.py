"""Whether a picture survives another machine's rounding. Not part of CI.

.venv/bin/python -m tests.permanence.rounding SEEDS [PIECE ...]

Recordings are exact, but drawing uses NumPy's sines and exponentials, whose last bit varies between CPUs.
A style that sorts, packs or iterates on those could turn that bit into another picture.
"""

import sys
from unittest import mock

import numpy as np

import art
from art.draw.look import Look
from art.render.grid import Grid
from art.render.painter import Painter

INEXACT = ("sin", "cos", "tan", "exp", "log", "log2", "log1p", "tanh", "arctan2", "arccos", "angle", "hypot")


def rounded_otherwise(function):
    def nudged(*arguments, **keys):
        result = function(*arguments, **keys)
        if not np.issubdtype(np.result_type(result), np.inexact):
            return result
        size = np.abs(result)
        # The same input must still give the same output, so the nudge depends on the value alone.
        way = (np.asarray(size).view(f"u{size.itemsize}") % 3).astype(size.dtype) - 1
        return result * (1 + np.finfo(size.dtype).eps * way * (size != 1))

    return nudged


def difference(*overrides, size=400):
    """The mean change in levels, and the share of pixels that change by more than 16."""
    recipe = art.recipe_for(*overrides)
    recording = art.simulate(recipe=recipe)
    drawings = [Look.of(recipe).draw(recording)]  # This also compiles the kernels, which need the real NumPy.
    with mock.patch.multiple(np, **{name: rounded_otherwise(getattr(np, name)) for name in INEXACT}):
        drawings.append(Look.of(recipe).draw(art.simulate(recipe=recipe)))
    ours, theirs = (
        Painter(marks, Grid.over(marks.frame, size, size, marks.period is not None), draft=True).paint()
        for marks in drawings
    )
    change = np.abs(ours.astype(int) - theirs).max(axis=2)
    return change.mean(), (change > 16).mean()


if __name__ == "__main__":
    for piece in sys.argv[2:] or art.options("piece"):
        found = np.array([difference(f"piece={piece}", f"seed={n + 1}") for n in range(int(sys.argv[1]))])
        print(f"{piece}: at worst {found[:, 0].max():.3f} levels, and {found[:, 1].max():.3%} of pixels")
