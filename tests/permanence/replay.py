"""Simulates the golden recipes, or those whose names begin with an argument, and compares fingerprints.

A piece is also drawn, and compared with its thumbnail. This needs only the simulator and the renderer.
"""

import gzip
import json
import platform
import sys
from pathlib import Path

import numba
import numpy as np
from PIL import Image

from art.draw.look import Look
from art.recipe import read_recipe
from art.render.grid import Grid
from art.render.painter import Painter
from art.sim.cache import record

GOLDEN = Path(__file__).with_name("golden.json.gz")
THUMBNAILS = GOLDEN.with_name("thumbnails")
TOLERANCE = 0.5
"""In mean levels. cairo's antialiasing differs a little between its versions."""


def golden():
    return json.loads(gzip.decompress(GOLDEN.read_bytes()))


def levels_off(recipe, recording):
    """How far each of a piece's pixels is from its pinned thumbnail."""
    pinned, marks = Image.open(THUMBNAILS / f"{recipe.piece}.png"), Look.of(recipe).draw(recording)
    grid = Grid.over(marks.frame, *pinned.size, marks.period is not None)
    return np.abs(Painter(marks, grid).paint().astype(int) - pinned)


if __name__ == "__main__":
    print(
        platform.machine(),
        "numpy",
        np.__version__,
        "numba",
        numba.__version__,
        "threads",
        numba.get_num_threads(),
    )
    wrong = 0
    for name, case in golden().items():
        if name.startswith(tuple(sys.argv[1:]) or ""):
            recipe = read_recipe(case["recipe"])
            recording = record(recipe, fresh=True)
            same, pixels = recording.fingerprint == case["fingerprint"], ""
            if same and name.startswith("piece/"):
                off = levels_off(recipe, recording)
                same, pixels = off.mean() < TOLERANCE, f"{off.mean():.3f} levels off, at most {off.max()}"
            print("same" if same else "DIFFERENT", name, pixels, flush=True)
            wrong += not same
    sys.exit(wrong > 0)
