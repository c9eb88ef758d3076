"""The exposure plate against cairo on the same trails, and the command's times from cold to cached."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace

import cairo
import numpy as np

import art
from art.draw.look import Look
from art.marks import Paths
from art.render.culling import fragments_of
from art.render.grid import Grid
from art.render.plate import expose


def seconds(work: Callable[[], object], turns: int = 1) -> float:
    times = []
    for _ in range(turns):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def plate_against_cairo(size: int) -> None:
    """One thread each, and one width. cairo gets plain polylines, and only its stroke() calls are timed."""
    recipe = art.recipe_for(style="glow")
    marks = Look.of(recipe).draw(art.simulate(recipe=recipe))
    trails, grid = marks.layers[0].marks[0], Grid.over(marks.frame, size, size)
    assert isinstance(trails, Paths)
    width = float(np.median(trails.width))
    paths = replace(trails, width=np.full_like(trails.width, width))

    def on_plate() -> None:
        pieces = fragments_of(paths, grid.reach_of(grid.whole), None)
        for tile in grid.whole.split(400, 400):
            plate = np.zeros((tile.height, tile.width, 4), np.float32)
            expose(plate, grid, tile, paths, paths.colours, pieces.touching(grid.reach_of(tile)))

    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_ARGB32, size, size))
    context.set_line_width(width * grid.scale)
    context.set_source_rgba(1, 0.5, 0, 0.2)
    stroking = 0.0
    for trail in np.split((paths.points - (grid.left, grid.top)) * grid.scale, paths.starts[1:-1]):
        for x, y in trail.tolist():
            context.line_to(x, y)
        stroking += seconds(context.stroke)
    ours = seconds(on_plate, 3)
    print(f"{size} px: plate {ours:.2f} s, cairo {stroking:.2f} s, ratio {stroking / ours:.1f}")


def command_times() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def petri(*words: str) -> float:
            command, env = [sys.executable, "-m", "art", *words], os.environ | {"PETRI_CACHE": folder}
            return seconds(
                lambda: subprocess.run(command, env=env, cwd=folder, check=True, capture_output=True)
            )

        print(f"first still, compiling: {petri('still'):.1f} s")
        print(f"from a cached recording: {min(petri('still') for _ in range(3)):.2f} s")
        fresh = [petri("still", f"seed={seed}") for seed in range(2, 10)]
        print(f"new seeds 2 to 9: median {np.median(fresh):.2f} s, longest {max(fresh):.2f} s")
        print(f"--help: {min(petri('--help') for _ in range(3)):.2f} s")


if __name__ == "__main__":
    plate_against_cairo(1600)
    plate_against_cairo(4800)
    command_times()
