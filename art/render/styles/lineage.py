"""Descent as a frond: time runs along the frame, and every line of ancestors is a thread in it."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...errors import PetriError
from ...marks import Dots, Layer, Paths
from ...params import param
from ...recording import NOBODY
from ..descent import MOMENTS, Descent, Habit, trace
from ..meter import metered
from ..style import GroundedStyle, Scene
from ..tracks import lot

f32 = np.float32


class Lineage(GroundedStyle):
    name: Literal["lineage"]
    threads: int = param("The most lines of descent that are drawn; more are sampled.", 1, 50_000)
    width: float = param("The width of the finest thread.", 1e-5, 0.02, "canvas units")
    trunk: float = param("The width of a thread that all the others come from.", 1e-5, 0.05, "canvas units")
    parting: float = param("How far families draw apart.", 0, 10)
    spread: float = param("How wide the tree opens, before it is fitted to the frame.", 0, 3, "its lengths")
    meander: float = param("How far the whole tree sways.", 0, 1.5, "radians")
    curl: float = param("How far twigs curl away from their stems.", 0, 6, "radians")
    buds: float = param("The radius of the dot that ends a thread; 0 for none.", 0, 0.02, "canvas units")
    inset: float = param("Empty ground round the tree.", 0, 0.4, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        recording = scene.recording
        if not (recording.individuals["parents"] != NOBODY).any():
            raise PetriError(
                "The style lineage draws descent, and nobody in this recording has a parent. "
                "Use a system with births, such as piece=descent, and enough steps for them."
            )
        descent = trace(recording, self.threads, Habit(self.spread, self.parting, self.meander, self.curl))
        since, until = _window(scene)
        start, end = np.maximum(descent.start, since), np.minimum(descent.end, until)
        drawn = np.flatnonzero(end > start)
        lengths = np.maximum(np.ceil(end - start)[drawn].astype(np.int64) + 1, 3)
        starts = np.concatenate([[0], np.cumsum(lengths)])
        thread = drawn.repeat(lengths)
        along = (np.arange(starts[-1]) - starts[:-1].repeat(lengths)) / (lengths - 1).repeat(lengths)
        time = start[thread] + (end - start)[thread] * along
        points = self._fitted(scene, descent, _between(descent.place, time, thread))

        moment = time.round().astype(np.intp)
        colours, shade = scene.colours(self.on, descent.bearer[moment, thread])
        heirs = _between(descent.heirs, time, thread)
        weight = (heirs - 1) / len(descent.tip)
        variety = 0.7 + 0.6 * lot(recording, descent.tip, "lineage.width")[thread]
        width = self.width * variety + self.trunk * weight**0.55
        opacity = 1 + 5 * weight**0.3
        threads = Paths(points, starts, width.astype(f32), opacity.astype(f32), shade, colours)
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        layers = [metered(Layer(medium, (threads,)), scene.camera, 1.5 * scene.exposure, 0.5)]
        if self.buds:
            tips = starts[1:] - 1
            size = self.buds * (0.45 + 1.4 * lot(recording, descent.tip[drawn], "lineage.bud") ** 12)
            solid = np.full(len(tips), 0.9, f32)
            layers.append(
                Layer("paint", (Dots(points[tips], size.astype(f32), solid, shade[tips], colours),))
            )
        return layers

    def _fitted(self, scene: Scene, descent: Descent, places: NDArray[Any]) -> NDArray[np.float32]:
        """Canvas points. The whole tree fills the frame whatever the window, and grows up a tall one."""
        frame = scene.camera.frame.grown(-self.inset)
        recipe = scene.recording.recipe
        whole = descent.place[min(recipe.warmup * (MOMENTS - 1) // recipe.last_step, MOMENTS - 2) :]
        x, y = (
            (part(places) - (part(whole).min() + part(whole).max()) / 2) / max(np.ptp(part(whole)), 1e-9)
            for part in (np.real, np.imag)
        )
        x, y = (x, y) if frame.width >= frame.height else (y, -x)
        return np.column_stack([x * frame.width, y * frame.height]).astype(f32)


def _window(scene: Scene) -> tuple[float, float]:
    """The time window in moments, and at least one."""
    steps = scene.recording.steps[[scene.frames[0], scene.frames[-1]]]
    since, until = steps * (MOMENTS - 1) / scene.recording.recipe.last_step
    if scene.camera.shutter is not None:  # A film's window is a short trail, but a tree keeps its trunk.
        since = scene.recording.recipe.warmup * (MOMENTS - 1) / scene.recording.recipe.last_step
    until = max(until, 1)
    return min(since, until - 1), until


def _between(table: NDArray[Any], time: Any, thread: Any) -> Any:
    before = np.minimum(time.astype(np.intp), MOMENTS - 2)
    share = time - before
    return table[before, thread] * (1 - share) + table[before + 1, thread] * share


STYLE = Lineage
