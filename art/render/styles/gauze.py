"""Gauze: a thread held by a few swinging individuals, and ruled again at moment after moment.

Each line is close to the last, so the cloth can fold but never tangle. Points are complex numbers.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline

from ...marks import Layer, Paths
from ...params import param
from ..cloth.drapes import DRAPES, Cloth, DrapeName
from ..cloth.ikat import ACCENT, LEAD, LIFTED, dyed, pens_of, strokes
from ..cloth.shuttles import Shuttles
from ..dice import Dice
from ..style import GroundedStyle, Scene
from ..tracks import follow

_ALONG = np.linspace(0, 1, 90)
_SURVEYED = np.linspace(0, 1, 700)
"""The threads from which a cloth's size and spread are judged."""
_BORDER = np.array([1, 0.9985, 0.997, 0.9955, 0.99, 0.984, 0.978])
"""Where the threads of a hem cross the others."""
_MOST_SHUTTLES, _MOST_THREADS = 64, 6000
_DEEPEST = 1.35
"""A pleat folds over at 1, and beyond this it would curl into a tube."""
_CLOSEST = 1.25
"""In pen widths: how near gathered threads may lie."""


class Gauze(GroundedStyle):
    GROWS: ClassVar[bool] = False
    ARRANGES: ClassVar[bool] = True

    name: Literal["gauze"]
    drape: DrapeName = param("How the cloth is hung.")
    pen: float = param("The width of every stroke.", 1e-5, 0.02, "canvas units")
    pitch: float = param("The gap between threads where the cloth lies open.", 3e-4, 0.05, "canvas units")
    sway: float = param("How far the shuttles move the cloth; 0 leaves it without folds.", 0, 4)
    border: float = param(
        "Bare sheet round the cloth. Below 0, it runs off the sheet.", -0.5, 0.4, "canvas units"
    )

    def layers(self, scene: Scene) -> list[Layer]:
        shuttles = Shuttles(follow(scene.recording, scene.frames, scene.camera, _MOST_SHUTTLES, smoothing=2))
        drape, dice = DRAPES[self.drape], Dice(scene.recording.recipe.seed, "gauze")

        def hung(number: int, threads: NDArray[Any]) -> tuple[Cloth, NDArray[Any]]:
            cloth = next(islice(drape(threads[:, None], _ALONG[None], dice), number, None))
            pull = shuttles.pull(7 * number, cloth.shuttles, cloth.swings, threads, _ALONG)
            return cloth, _moved(cloth, self.sway * pull)

        surveys = [hung(n, _SURVEYED) for n, _ in enumerate(drape(_SURVEYED[:, None], _ALONG[None], dice))]
        room = scene.camera.frame.grown(-self.border)
        everything = np.concatenate([side for survey in surveys for side in _sides(*survey)]).reshape(-1, 2)
        low, high = everything.min(axis=0), everything.max(axis=0)
        scale = (room.width, room.height) / (high - low)
        scale = np.minimum(scale, surveys[0][0].stretch * scale.min())
        centre, turned = np.reshape(room, (2, 2)).mean(axis=0), scale * (dice.sign("hand"), 1)

        pens, pitch = pens_of(scene.palette, self.on, contrast=surveys[0][0].hem), self.pitch / scale.mean()
        marks: list[Paths] = []
        for number, (surveyed, survey) in enumerate(surveys):
            count = np.quantile(_gaps(survey), 0.8) * len(survey) / (pitch * surveyed.sheer)
            threads = np.linspace(0, 1, int(np.clip(count, 2, _MOST_THREADS)))
            cloth, grid = hung(number, threads)
            parts = [(grid, dyed(_shaded(cloth, grid, pitch), self.on))]
            if cloth.hem:
                parts[0][1][_gathered(cloth, _CLOSEST * self.pen / scale.mean())] = LIFTED
                hem = CubicSpline(_ALONG, survey.T)(_BORDER)
                parts.append((hem, np.full(hem.shape, ACCENT if cloth.dye.max() > 0.9 else LEAD, np.int32)))
            marks += [
                strokes((side - (low + high) / 2) * turned + centre, pen, self.pen * scene.exposure, pens)
                for lines, pen in parts
                for side in _sides(cloth, lines)
            ]
        return [Layer("paint", tuple(marks))]


def _moved(cloth: Cloth, pull: NDArray[Any]) -> NDArray[Any]:
    """Where the shuttles take each point. A hemmed cloth is finished so that no edge knots or ends raw."""
    across, along = np.gradient(cloth.rest)
    if (across.conj() * along).imag.sum() > 0:  # Circling the other way would make spikes of the scallops.
        pull = pull.conj()
    if not cloth.hem:
        return np.asarray(cloth.rest + cloth.slack * pull)
    depth = np.abs(cloth.slack) * 2 * np.pi * cloth.swings / (np.abs(across) * len(across) + 1e-12)
    grid = cloth.rest + cloth.slack * pull / (1 + (depth / _DEEPEST) ** 4) ** 0.25
    corner = (1 - (1 - np.abs(np.linspace(-1, 1, len(grid)))) / 0.16).clip(0)
    at = _ALONG * (len(_ALONG) - 1.001) * (0.86 + 0.14 * np.sqrt(1 - corner**2))[:, None]
    before, after = (np.take_along_axis(grid, at.astype(int) + ahead, axis=1) for ahead in (0, 1))
    return np.asarray(before + (after - before) * (at % 1))


def _sides(cloth: Cloth, lines: NDArray[Any]) -> Iterator[NDArray[Any]]:
    """The lines as x and y, and again if the cloth has a mirror image."""
    for hand in (1, -1) if cloth.mirrored else (1,):
        yield np.stack([hand * lines.real, lines.imag], axis=-1)


def _gaps(grid: NDArray[Any]) -> NDArray[Any]:
    """The distance from each point to the next thread, which is 0 on a fold."""
    across, along = np.gradient(grid)
    return np.asarray(np.abs((across * along.conj()).imag) / (np.abs(along) + 1e-12))


def _shaded(cloth: Cloth, grid: NDArray[Any], pitch: float) -> NDArray[Any]:
    """The dye, deepened in folds. The deepest takes a sheen on each pleat, lest it be a flat patch."""
    crowding = 1 / (1 + (_gaps(grid) / (0.22 * pitch)) ** 2)
    sheen = 0.15 + 0.11 * ((grid - cloth.rest) / (cloth.slack + 1e-12)).real.clip(-1.5, 2)
    return np.asarray(np.maximum(cloth.dye * (1 - 0.6 * crowding), sheen * (cloth.slack != 0)))


def _gathered(cloth: Cloth, closest: float) -> NDArray[np.bool_]:
    """Where the pen lifts, lest it blot: as threads converge, every other one ends, and then again."""
    thread = np.arange(len(cloth.rest))[:, None]
    lots = sum((thread >> bit & 1) / (2 << bit) for bit in range(10))
    return np.asarray(np.abs(np.gradient(cloth.rest, axis=0)) < closest * lots)


STYLE = Gauze
